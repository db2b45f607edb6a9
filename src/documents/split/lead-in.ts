import { EVIDENCE_LIMIT } from "../../core/record.js";
import type { Range } from "../../core/span.js";
import { cutAtClauses } from "./cut-at-clauses.js";
import { INLINE_MARKER, withoutMarkers } from "./list-marker.js";

const FIRST_ITEM = new RegExp(`${INLINE_MARKER}\\(?[aAi1]\\)`);

/** A lead-in is read again with each of its items, so only the closing clauses of a long one are kept. */
export function asLeadIn(text: string, range: Range): Range | undefined {
  return cutAtClauses(text, range, EVIDENCE_LIMIT).at(-1);
}

/** The words that introduce a list inside a sentence: those before "(a)", or up to a colon that semicolons follow. */
export function inlineLeadIn(text: string, { start, end }: Range): Range | undefined {
  const words = withoutMarkers(text.slice(start, end));
  const firstItem = words.search(FIRST_ITEM);
  const afterColon = words.search(/(?<=:\s|：)/);
  const hasPlainItems = afterColon > 0 && /[;；]/.test(words.slice(afterColon));
  const length = firstItem > 0 ? firstItem : hasPlainItems ? afterColon : 0;
  return length > 0 ? asLeadIn(text, { start, end: end - words.length + length }) : undefined;
}
