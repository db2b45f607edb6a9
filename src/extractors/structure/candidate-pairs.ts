import { onceFor } from "../../core/once-for.js";
import { compareNames, type Naming } from "./describe-nodes.js";
import type { Layout, Node } from "./layout.js";
import { PairFeatures } from "./pair-features.js";
import type { Word } from "./worded-text.js";

/** Two nodes, by index, that could be linked. */
export interface Pair {
  from: number;
  to: number;
  /** The labels that their types and distance allow. */
  labels: number[];
  features: number[];
  naming?: Naming;
}

// These bounds keep the number of pairs linear in the length of the document.
const MOST_NODES_APART = 48;
const NEAREST_ANTECEDENTS = 10;
const NAMESAKES = 3;

/** Earlier nodes of its type that each node may be the same as: the nearest, and the last namesakes however far back. */
function antecedents(nodes: readonly Node[], { described }: PairFeatures): Set<number>[] {
  const earlier = new Map<string, number[]>();
  return nodes.map(({ type }, index) => {
    const { text, head } = described[index]!;
    const keys = [`${type}`, `${type} ${text}`, `${type} about ${head ?? text}`];
    return new Set(
      keys.flatMap((key, place) => {
        const seen = earlier.get(key) ?? [];
        earlier.set(key, [...seen, index].slice(place === 0 ? -NEAREST_ANTECEDENTS : -NAMESAKES));
        return seen;
      }),
    );
  });
}

/** By source type and target type, the labels that can join them. */
const labelsOf = onceFor(({ types, labels }: Layout) => {
  const table = types.map(() => types.map((): number[] => []));
  for (const [label, { ends }] of labels.entries()) for (const [from, to] of ends) table[from]![to]!.push(label);
  return table;
});

/** Nodes are in text order. Pairs come in the order of their sources. */
export function candidatePairs(layout: Layout, words: readonly Word[], nodes: readonly Node[]): Pair[] {
  const features = new PairFeatures(layout, words, nodes);
  const labelsByEnds = labelsOf(layout);
  return antecedents(nodes, features).flatMap((earlier, from) => {
    const targets = new Set(earlier);
    for (let to = Math.max(0, from - MOST_NODES_APART); to < Math.min(nodes.length, from + MOST_NODES_APART); to++)
      targets.add(to);
    const source = words[nodes[from]!.first]!;
    return [...targets].flatMap((to) => {
      const target = words[nodes[to]!.first]!;
      const labels = labelsByEnds[nodes[from]!.type]![nodes[to]!.type]!.filter((label) => {
        const { kind, isUnary, reach, travels } = layout.labels[label]!;
        if (kind === "same") return earlier.has(to);
        return (
          isUnary === (from === to) &&
          Math.abs(source.sentence - target.sentence) <= reach &&
          (travels || source.block === target.block)
        );
      });
      return labels.length > 0
        ? {
            from,
            to,
            labels,
            features: features.of(from, to),
            naming: earlier.has(to)
              ? compareNames(
                  features.described[from]!,
                  features.described[to]!,
                  layout.aliased.includes(nodes[to]!.type),
                )
              : undefined,
          }
        : [];
    });
  });
}
