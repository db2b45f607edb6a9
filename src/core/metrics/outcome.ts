import { groupBy } from "../lists.js";
import type { Range } from "../span.js";
import type { Counts } from "./counts.js";

/** A finding as a scorer sees it. */
export interface Item {
  type: string;
  /** What it says, for a person. */
  summary: string;
  ranges: Range[];
  confidence?: number;
}

/** `right` and `wrong` are predictions; `missed` is gold. */
export interface Outcome extends Item {
  result: "right" | "wrong" | "missed";
}

export interface KeyedItem extends Item {
  key: string;
}

/** Each gold item matches one prediction with its key, the most confident, so a repeated prediction is wrong. */
export function matchByKey(gold: readonly KeyedItem[], predicted: readonly KeyedItem[]): Outcome[] {
  const unmatched = groupBy(gold, ({ key }) => key);
  const outcomeOf = ({ type, summary, ranges, confidence }: Item, result: Outcome["result"]): Outcome => ({
    type,
    summary,
    ranges,
    confidence: result === "missed" ? undefined : confidence,
    result,
  });
  const judged = byConfidence(predicted).map((item) =>
    outcomeOf(item, unmatched.get(item.key)?.pop() ? "right" : "wrong"),
  );
  return [...judged, ...[...unmatched.values()].flat().map((item) => outcomeOf(item, "missed"))];
}

/** A finding without a confidence is certain. Ties keep their order. */
export function byConfidence<T extends { confidence?: number }>(findings: readonly T[]): T[] {
  return findings.toSorted((a, b) => (b.confidence ?? 1) - (a.confidence ?? 1));
}

export function countOutcomes(outcomes: readonly Outcome[]): Counts {
  const tally = { right: 0, wrong: 0, missed: 0 };
  for (const { result } of outcomes) tally[result]++;
  return { right: tally.right, predicted: tally.right + tally.wrong, gold: tally.right + tally.missed };
}
