import type { Layout } from "../../extractors/structure/layout.js";
import type { LabelledText } from "./label-text.js";

/** Whether a label holds between two accepted nodes, or `undefined` where the example does not say. */
export type LinkTruth = (from: number, to: number, label: number) => boolean | undefined;

export function linkTruth({ links, entities, complete }: LabelledText, { labels }: Layout): LinkTruth {
  const judged = new Map(
    links.map(({ from, to, kind, name, value, holds }) => [`${from} ${to} ${kind} ${name}`, value ?? holds]),
  );
  return (from, to, label) => {
    const { kind, name, value } = labels[label]!;
    if (kind === "same") return entities[from]!.some((entity) => entities[to]!.includes(entity));
    const verdict = judged.get(`${from} ${to} ${kind} ${name}`);
    if (verdict !== undefined) return verdict === (value ?? true);
    if (kind === "negation") return undefined;
    // A mention without an attribute may just not have been asked, unless the attribute is a flag with one value.
    if (
      kind === "attribute" &&
      labels.some((other) => other.kind === kind && other.name === name && other.value !== value)
    )
      return undefined;
    // An accepted event lists all its arguments.
    return kind !== "relation" || complete.includes(name) ? false : undefined;
  };
}
