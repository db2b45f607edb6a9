import type { Range } from "../span.js";
import { characterReader, Kind } from "./characters.js";

/** What stands between two characters of a key. */
export const Gap = {
  /** Both come from one character of the text, as the letters of "ﬁ" do. */
  inside: 0,
  none: 1,
  /** Something invisible, or a hyphen at a line end: the word may well go on. */
  soft: 2,
  /** Punctuation with no space, as in "U.S" and "don't". */
  tight: 3,
  /** White space, dashes, quotation marks and Markdown emphasis. */
  space: 4,
  /** Any other punctuation. */
  stop: 5,
} as const;

/** A text reduced to what must agree in an exact match. The arrays have an entry for each unit of `key`. */
export interface Folded {
  text: string;
  /** The folded letters, digits and symbols, with nothing between them. */
  key: string;
  /** The offsets in `text` of the character that each unit comes from. */
  starts: Int32Array;
  ends: Int32Array;
  kinds: Uint8Array;
  /** The gap before each unit. */
  gaps: Uint8Array;
}

/** A decimal point, thousands separator or minus sign: it belongs to its number. */
const NUMBER_PUNCTUATION = /(?<=\p{Nd})[.,．٫٬](?=\p{Nd})|(?<![^\s(])(?:\.|[-−–－]\p{Sc}?)\p{Nd}/uy;
const LINE_END_HYPHEN = /^[-‐‑\u00ad][^\S\r\n]*[\r\n]\s*$/;

export function fold(text: string): Folded {
  const characterAt = characterReader(text);
  let size = 0;
  for (let offset = 0; offset < text.length;) {
    const { length, folded } = characterAt(offset);
    size += folded.length;
    offset += length;
  }
  const [starts, ends] = [new Int32Array(size), new Int32Array(size)];
  const [kinds, gaps] = [new Uint8Array(size), new Uint8Array(size)];
  const pieces: string[] = [];
  let unit = 0;
  let between = "";
  for (let start = 0, end = 0; start < text.length; start = end) {
    const { length, folded, kind } = characterAt(start);
    end = start + length;
    if (kind === Kind.separator && (folded === " " || !isAt(NUMBER_PUNCTUATION, text, start))) {
      between += folded;
      continue;
    }
    if (unit > 0) gaps[unit] = gapOf(text, ends[unit - 1]!, start, between);
    for (const last = unit + folded.length; unit < last; unit++) {
      starts[unit] = start;
      ends[unit] = end;
      kinds[unit] = kind === Kind.separator ? Kind.digit : kind;
    }
    pieces.push(folded);
    between = "";
  }
  return { text, key: pieces.join(""), starts, ends, kinds, gaps };
}

function gapOf(text: string, start: number, end: number, folded: string): number {
  // "10²" is not 102, nor "1½" 11/2.
  if (start === end) return text.charCodeAt(end) > 0xb0 && isAt(RAISED_DIGIT, text, end) ? Gap.space : Gap.none;
  if (folded === " " && end - start === 1) return Gap.space;
  if (folded === "") return Gap.soft;
  if (LINE_END_HYPHEN.test(text.slice(start, end)) && isAt(BROKEN_WORD, text, end)) return Gap.soft;
  if (/^['./:]$/.test(folded)) return Gap.tight;
  return /^[\s\p{Cc}'*_~-]+$/u.test(folded) ? Gap.space : Gap.stop;
}

const RAISED_DIGIT = /(?<=\p{Nd})\p{No}/uy;
/** A capital after a small letter starts a word, as in "Anglo-French". */
const BROKEN_WORD = /(?<=[\p{L}\p{M}]\S\s+)\p{Ll}|(?<=[\p{Lu}\p{Lo}]\S\s+)\p{L}/uy;

/** Whether a sticky pattern matches at an offset. */
export function isAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

/** The offsets in the text of a range of units. */
export function toOffsets({ starts, ends }: Folded, units: Range): Range {
  return { start: starts[units.start]!, end: ends[units.end - 1]! };
}

/** The units that lie wholly inside a range of offsets. */
export function toUnits({ starts, ends }: Folded, offsets: Range): Range {
  return {
    start: countBelow(starts, offsets.start),
    end: countBelow(ends, offsets.end + 1),
  };
}

/** How many of the sorted `values` are less than `limit`. */
export function countBelow(values: ArrayLike<number>, limit: number): number {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle]! < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
