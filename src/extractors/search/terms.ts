import { stemmer } from "stemmer";
import { findWords } from "../../core/words.js";

const MOST_REMEMBERED_STEMS = 100_000;
const stems = new Map<string, string>();

export const FUNCTION_WORDS = new Set(
  `the a an this that these those said such some any all each my his her its their our your it of to in on at by for
  about as with and or is are was were be has had have which what who how whether`.split(/\s+/),
);

export function isContentWord(word: string): boolean {
  return /^[\p{L}\p{N}]/u.test(word) && !FUNCTION_WORDS.has(word.toLowerCase());
}

export function stemOf(word: string): string {
  if (stems.size > MOST_REMEMBERED_STEMS) stems.clear();
  let stem = stems.get(word);
  if (stem === undefined) stems.set(word, (stem = stemmer(word)));
  return stem;
}

/** The stems of a text's words, in lower case and without punctuation. */
export function termsOf(text: string): string[] {
  const words = findWords(text).map(({ start, end }) => text.slice(start, end));
  return words.filter((word) => /^[\p{L}\p{N}]/u.test(word)).map(stemOf);
}

/** In how many of the lists each item occurs. */
export function listCounts<T>(lists: Iterable<Iterable<T>>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const list of lists) for (const item of new Set(list)) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
