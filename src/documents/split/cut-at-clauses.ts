import { AdduceError } from "../../core/errors.js";
import { lengthOf, type Range } from "../../core/span.js";
import { INLINE_MARKER } from "./list-marker.js";
import { trimRange } from "./trim-range.js";

/** Places to cut, best first. The cut falls at the end of a match. */
const BOUNDARIES = [
  `(?:[;:]\\s+(?:(?:and|or)\\s+)?)${INLINE_MARKER}`,
  `;\\s|；|\\s${INLINE_MARKER}`,
  ":\\s|：|\\s(?=(?:provided,? (?:that|however|further|always)|except (?:that|where)|save (?:that|where))\\b)",
  ",\\s(?=(?:and|or|but|unless|including|which|whether|if)\\b)",
  ",\\s|(?<!\\d)，|[、،—]",
  "\\s(?=(?:and|or|but|unless|which|that|if)\\b)",
  "[^\\S\\u00A0]",
].map((source) => new RegExp(source, "g"));

/** No piece is shorter than this share of the limit, unless a word would have to be cut instead. */
const MIN_SHARE = 0.2;
/** How far past the limit a pattern may look. */
const LOOKAHEAD = 24;

let graphemes: Intl.Segmenter | undefined;

/**
 * Cuts a range into trimmed pieces of at most `maxLength`, at its best clause boundaries. Of equally good boundaries it
 * takes the one that evens out the pieces. Only white space is left out, and time is linear. A surrogate pair stays
 * whole even if `maxLength` is 1.
 */
export function cutAtClauses(text: string, range: Range, maxLength: number): Range[] {
  if (!(maxLength >= 1)) {
    throw new AdduceError("bad-usage", `maxLength is ${maxLength}, which leaves no room for text. Give 1 or more.`);
  }
  const limit = Math.floor(maxLength);
  const pieces: Range[] = [];
  let rest = trimRange(text, range);
  while (lengthOf(rest) > limit) {
    const window = text.slice(rest.start, Math.min(rest.end, rest.start + limit + LOOKAHEAD));
    const cut = rest.start + bestCut(window, lengthOf(rest), limit);
    pieces.push(trimRange(text, { start: rest.start, end: cut }));
    rest = trimRange(text, { start: cut, end: rest.end });
  }
  if (lengthOf(rest) > 0) pieces.push(rest);
  return pieces;
}

/** `window` is the start of the `remaining` characters. */
function bestCut(window: string, remaining: number, limit: number): number {
  const even = Math.ceil(remaining / Math.ceil(remaining / limit));
  const nearest = (boundary: RegExp, shortest: number): number | undefined => {
    let best: number | undefined;
    for (const match of window.matchAll(boundary)) {
      const cut = match.index + match[0].length;
      const length = match.index + match[0].trimEnd().length;
      if (length > limit) break;
      if (length < shortest || remaining - cut < shortest) continue;
      if (best === undefined || Math.abs(cut - even) < Math.abs(best - even)) best = cut;
    }
    return best;
  };
  for (const boundary of BOUNDARIES) {
    const cut = nearest(boundary, limit * MIN_SHARE);
    if (cut !== undefined) return cut;
  }
  return nearest(/\s/g, 1) ?? cutInsideWord(window, even, limit);
}

/** Keeps a number whole if it fits, else a grapheme, else a code point. */
function cutInsideWord(window: string, even: number, limit: number): number {
  graphemes ??= new Intl.Segmenter("en", { granularity: "grapheme" });
  const { index, segment } = graphemes.segment(window).containing(even)!;
  const number = [...window.matchAll(/\d+(?:[.,]\d+)*/g)].findLast((match) => match.index < index);
  if (number && number.index + number[0].length > index) {
    if (number.index > 0) return number.index;
    if (number[0].length <= limit) return number[0].length;
  }
  if (index > 0) return index;
  if (segment.length <= limit) return segment.length;
  const splitsPair = window.codePointAt(even - 1)! > 0xffff;
  if (!splitsPair) return even;
  return even > 1 ? even - 1 : 2;
}
