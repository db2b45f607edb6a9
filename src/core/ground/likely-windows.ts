import { byPosition, lengthOf, overlaps, type Range } from "../span.js";
import type { GramIndex } from "./gram-index.js";

/** A scope of up to this many units is read whole. */
const SMALL_SCOPE = 1500;
/** The most occurrences of grams that vote for one quote, and the most windows that they elect. */
const MAX_VOTES = 1500;
const MAX_WINDOWS = 8;
const MARGIN = 40;

/** The stretches of `scope` that hold the most of the pattern's rare grams. The cost does not grow with the text. */
export function likelyWindows(index: GramIndex, pattern: string, scope: Range): Range[] {
  if (lengthOf(scope) <= SMALL_SCOPE) return [scope];
  const drift = MARGIN + (pattern.length >> 2);
  const votes = new Map<number, number>();
  let votesLeft = MAX_VOTES;
  for (const { offset, positions } of index.grams(pattern, scope)) {
    for (const position of positions.subarray(0, votesLeft)) {
      const band = Math.round((position - offset) / drift);
      votes.set(band, (votes.get(band) ?? 0) + 1);
      votesLeft--;
    }
  }
  const ranked = [...votes].sort((a, b) => b[1] - a[1]).slice(0, MAX_WINDOWS);
  const windows = ranked
    .filter(([, count]) => count * 3 >= ranked[0]![1])
    .map(([band]) => ({
      start: Math.max(scope.start, Math.floor((band - 1.5) * drift)),
      end: Math.min(scope.end, Math.ceil((band + 1.5) * drift) + pattern.length),
    }));

  const merged: Range[] = [];
  for (const window of windows.sort(byPosition)) {
    const last = merged.at(-1);
    if (last && overlaps(last, window)) last.end = Math.max(last.end, window.end);
    else merged.push(window);
  }
  return merged;
}
