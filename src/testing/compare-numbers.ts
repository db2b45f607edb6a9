import { dot } from "../core/numbers.js";

/** Infinite if the lengths differ, and NaN if any value is, so that neither passes for a small difference. */
export function largestDifference(a: ArrayLike<number>, b: ArrayLike<number>): number {
  if (a.length !== b.length) return Infinity;
  return Array.from(a).reduce((largest, value, index) => Math.max(largest, Math.abs(value - b[index]!)), 0);
}

export function cosine(a: ArrayLike<number>, b: ArrayLike<number>): number {
  return a.length === b.length ? dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)) : NaN;
}
