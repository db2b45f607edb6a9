import type { Reading } from "../reading.js";

/** The best-scored few of the items: `usual` of them, or more if the caller asks for more candidates. */
export function shortlist<T>(reading: Reading, items: readonly T[], usual: number, scoreOf: (item: T) => number): T[] {
  return items.toSorted((a, b) => scoreOf(b) - scoreOf(a)).slice(0, Math.max(usual, reading.options.top ?? 0));
}
