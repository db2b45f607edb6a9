import type { Range } from "../../core/span.js";

/** The range without white space at either end. It is empty if there was nothing else. */
export function trimRange(text: string, { start, end }: Range): Range {
  const rest = text.slice(start, end).trimStart();
  const first = end - rest.length;
  return { start: first, end: first + rest.trimEnd().length };
}
