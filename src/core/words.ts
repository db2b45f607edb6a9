import type { Range } from "./span.js";

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;

// A run is capped so that any one word fits a model's context, whatever its script.
const WORD = new RegExp(
  String.raw`(?<=\p{L})['’](?:s|t|re|ve|m|ll|d)\b|(?:(?![${UNSPACED}])[\p{L}\p{N}][\p{M}]{0,2}){1,32}|\S\p{M}{0,8}`,
  "gu",
);

/** Words and single marks of punctuation. In a script without spaces each character is a word. */
export function findWords(text: string, { start, end }: Range = { start: 0, end: text.length }): Range[] {
  return Array.from(text.slice(start, end).matchAll(WORD), ({ 0: word, index }) => ({
    start: start + index,
    end: start + index + word.length,
  }));
}

/** Text as a model should read it: on one line, with words that a line break divided made whole. */
export function plainText(text: string): string {
  return text
    .replace(/(?<=\p{Ll})[-\u00ad]\r?\n(?=\p{Ll})/gu, "")
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .trim();
}

/** English pronouns, with those that can stand for one another together. */
export const PRONOUNS = [
  /^(i|me|my|myself)$/,
  /^(we|us|our)$/,
  /^(you|your)$/,
  /^(he|him|his|she|her|hers)$/,
  /^(it|its|this|that)$/,
  /^(they|them|their|these|those)$/,
  /^(who|whom|whose|which)$/,
];

export function isPronoun(text: string): boolean {
  return PRONOUNS.some((forms) => forms.test(text.toLowerCase()));
}
