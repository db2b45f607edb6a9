import { ground } from "../ground/ground.js";
import { abridge, Mistake, type Path } from "../parse/mistake.js";
import type { Span, Turn } from "../record.js";
import { quoteOf } from "../span.js";
import type { Quoted } from "./example-shape.js";

export interface Placing {
  written: Quoted;
  path: Path;
  type?: string;
  speaker?: string;
}

function checkOffsets(text: string, { written: { start, end, quote }, path }: Placing): Span {
  if (start === undefined || end === undefined) throw new Mistake(path, "Give a `quote`, or both `start` and `end`.");
  if (start >= end || end > text.length) {
    throw new Mistake(path, `[${start}, ${end}) is not a stretch of the text, which has ${text.length} characters.`);
  }
  const span = quoteOf(text, { start, end });
  if (quote === undefined || quote === span.quote) return span;
  const found = `The text at [${start}, ${end}) is "${abridge(span.quote)}", not "${abridge(quote)}".`;
  throw new Mistake(path, `${found} Count in UTF-16 units, or leave the offsets out.`);
}

/** The span of each item: from its offsets, which are checked, or else from its quote, taken in text order. */
export function placeQuotes(text: string, turns: Turn[], items: readonly Placing[]): Span[] {
  const unplaced = items.filter(
    ({ written }) => written.quote !== undefined && (written.start === undefined || written.end === undefined),
  );
  const quotes = unplaced.map(({ written, type, speaker }) => ({ quote: written.quote!, type, speaker }));
  const groundings = new Map(
    quotes.length > 0 ? ground(text, quotes, { turns }).map((found, index) => [unplaced[index], found]) : [],
  );
  return items.map((item) => {
    const found = groundings.get(item);
    if (found === undefined) return checkOffsets(text, item);
    if (found) return quoteOf(text, found);
    throw new Mistake(item.path, `The quote "${abridge(item.written.quote!)}" is not in the text. Copy it from there.`);
  });
}
