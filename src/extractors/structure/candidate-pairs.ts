import { onceFor } from "../../core/once-for.js";
import { compareNames, type Naming } from "./compare-names.js";
import type { Layout, LinkLabel, Node } from "./layout.js";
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

function canReach({ isUnary, reach, travels }: LinkLabel, source: Word, target: Word, isSelf: boolean): boolean {
  return (
    isUnary === isSelf &&
    Math.abs(source.sentence - target.sentence) <= reach &&
    (travels || source.block === target.block)
  );
}

/** Nodes are in text order. Pairs come in the order of their sources, and only as they are asked for: a book has millions. */
export function* candidatePairs(layout: Layout, words: readonly Word[], nodes: readonly Node[]): Generator<Pair> {
  const features = new PairFeatures(layout, words, nodes);
  const { described } = features;
  for (const [from, earlier] of antecedents(nodes, features).entries()) {
    const source = nodes[from]!;
    const targets = new Set(earlier);
    const end = Math.min(nodes.length, from + MOST_NODES_APART);
    for (let to = Math.max(0, from - MOST_NODES_APART); to < end; to++) targets.add(to);
    for (const to of targets) {
      const target = nodes[to]!;
      const labels = labelsOf(layout)[source.type]![target.type]!.filter((index) => {
        const label = layout.labels[index]!;
        return label.kind === "same"
          ? earlier.has(to)
          : canReach(label, words[source.first]!, words[target.first]!, from === to);
      });
      if (labels.length === 0) continue;
      const mayBeAliases = layout.aliased.includes(source.type);
      const naming = earlier.has(to) ? compareNames(described[from]!, described[to]!, mayBeAliases) : undefined;
      yield { from, to, labels, naming, features: features.of(from, to) };
    }
  }
}
