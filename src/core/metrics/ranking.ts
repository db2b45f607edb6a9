import { range } from "../lists.js";
import { total } from "../numbers.js";

export interface Scored {
  confidence: number;
  right: boolean;
}

export type Point = [x: number, y: number];

/** What is kept at a threshold. */
export interface Cut {
  right: number;
  wrong: number;
}

/** One cut for each distinct confidence, from the highest down, so that ties are taken together. */
export function cutsOf(items: readonly Scored[]): Cut[] {
  const sorted = items.toSorted((a, b) => b.confidence - a.confidence);
  const cuts: Cut[] = [];
  let right = 0;
  for (const [index, item] of sorted.entries()) {
    if (item.right) right++;
    if (item.confidence !== sorted[index + 1]?.confidence) cuts.push({ right, wrong: index + 1 - right });
  }
  return cuts;
}

/** The true positive rate against the false one. Empty unless there are both right and wrong items. */
export function rocCurve(items: readonly Scored[]): Point[] {
  const cuts = cutsOf(items);
  const all = cuts.at(-1);
  if (!all?.right || !all.wrong) return [];
  return [[0, 0], ...cuts.map(({ right, wrong }): Point => [wrong / all.wrong, right / all.right])];
}

/** The chance that a right item outranks a wrong one, a tie counting half. Undefined without both. */
export function rocAuc(items: readonly Scored[]): number | undefined {
  const points = rocCurve(items);
  if (points.length === 0) return undefined;
  return total(points.slice(1).map(([x, y], index) => ((x - points[index]![0]) * (y + points[index]![1])) / 2));
}

/** Precision against the share of the right items kept. Empty without a right item. */
export function precisionRecallCurve(items: readonly Scored[]): Point[] {
  const cuts = cutsOf(items);
  const all = cuts.at(-1)?.right;
  return all ? cuts.map(({ right, wrong }) => [right / all, right / (right + wrong)]) : [];
}

/** The mean, over right items, of the precision at their confidence. Undefined without one. */
export function averagePrecision(items: readonly Scored[]): number | undefined {
  const points = precisionRecallCurve(items);
  if (points.length === 0) return undefined;
  return total(points.map(([recall, precision], index) => (recall - (points[index - 1]?.[0] ?? 0)) * precision));
}

/** Normalised discounted gain in the first `top` places, given each relevant item's place from 1. */
export function ndcg(ranks: readonly number[], top: number): number {
  const gainOf = (places: readonly number[]): number =>
    total(places.map((place) => (place <= top ? 1 / Math.log2(place + 1) : 0)));
  return gainOf(ranks) / (gainOf(range(ranks.length).map((index) => index + 1)) || 1);
}
