import search from "approx-string-match";
import type { Range } from "../span.js";
import { Kind } from "./characters.js";
import { type Folded, Gap, isAt } from "./fold.js";
import { edgeAt, startsWord } from "./word-edges.js";

/** A range of units. */
export interface Word extends Range {
  /** Without accents or thousands separators. */
  bare: string;
  /** What sharing it tells: long words are rarer. */
  weight: number;
}

const MAX_WEIGHT = 7;
const UNSPACED_WEIGHT = 2;
const CAPITAL = /\p{Lu}/uy;

/** The words that lie wholly inside a range of units. */
export function wordsIn(folded: Folded, units: Range): Word[] {
  const words: Word[] = [];
  let start: number | undefined;
  for (let end = units.start; end <= units.end; end++) {
    if (!startsWord(folded, end) || (folded.kinds[end] === Kind.letter && edgeAt(folded, end) === "none")) continue;
    if (start !== undefined) {
      const bare = folded.key.slice(start, end).replace(/[\u0300-\u036f]|,(?=\d{3})/g, "");
      const weight = folded.kinds[start] === Kind.unspaced ? UNSPACED_WEIGHT : Math.min(bare.length, MAX_WEIGHT);
      words.push({ start, end, bare, weight });
    }
    start = end;
  }
  return words;
}

/** Unspaced scripts have no capitals to tell by, so any of their characters may be part of a name. */
export function mayBeName(folded: Folded, word: Word): boolean {
  return folded.kinds[word.start] === Kind.unspaced || isAt(CAPITAL, folded.text, folded.starts[word.start]!);
}

/** The "s" of "Ann's". */
export function isClitic(folded: Folded, word: Word): boolean {
  return folded.gaps[word.start] === Gap.tight && word.bare === "s";
}

/** Whether two words could be one, inflected or misspelt. */
export function areAlike(a: string, b: string): boolean {
  const shorter = Math.min(a.length, b.length);
  if (a[0] !== b[0] || shorter < 3 || Math.abs(a.length - b.length) > 2 || /\d/.test(a + b)) return false;
  if (a.startsWith(b) || b.startsWith(a)) return true;
  return shorter >= 5 && search(` ${a} `, ` ${b} `, shorter >= 7 ? 2 : 1).length > 0;
}
