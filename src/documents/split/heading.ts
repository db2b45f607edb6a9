import { withoutMarkers } from "./list-marker.js";

const MAX_HEADING_LENGTH = 100;
const MAX_CAPTION_LENGTH = 70;

/** A lower-case word that title case would have capitalised. */
const UNCAPITALISED = /(?:^|\s)(?!(?:an?|and|as|at|by|for|from|in|not|of|on|or|the|this|to|upon|with)\s|etc\b)\p{Ll}/u;

export function isMarkdownHeading(line: string): boolean {
  return /^#{1,6}\s/.test(line);
}

/** In title case or in capitals. */
export function isTitled(line: string): boolean {
  const words = withoutMarkers(line);
  return /\p{Lu}/u.test(words) && !UNCAPITALISED.test(words);
}

/** Whether a sentence that is a whole block is a heading. Signature lines and the fields of a form are not. */
export function isHeading(sentence: string): boolean {
  if (isMarkdownHeading(sentence)) return true;
  if (sentence.length > MAX_HEADING_LENGTH || /___|\.\.\.|\||: +\S|^[-*+•] |[,;!?]$/.test(sentence)) return false;
  const words = withoutMarkers(sentence);
  if (words.startsWith("(")) return false;
  if (/[.:]$/.test(words)) return words !== sentence && isTitled(sentence);
  return isTitled(sentence) || (/^[\p{Lu}\p{Lo}][\p{L}\p{M} '’-]+$/u.test(words) && words.split(" ").length <= 5);
}

/** The length of the caption, such as "4. Term." or "Notices:", in a paragraph's first sentence; 0 if it has none. */
export function captionLength(sentence: string, isFollowed: boolean): number {
  const opening = sentence.slice(0, MAX_CAPTION_LENGTH);
  const colon = opening.search(/:\**\s/);
  if (colon > 0) return isTitled(opening.slice(0, colon)) && !opening.includes("___") ? colon + 1 : 0;
  const isWhole = isFollowed && opening === sentence && /\.\**$/.test(sentence);
  const isShortAndNumbered = /^\d/.test(sentence) && withoutMarkers(opening).split(" ").length <= 3;
  return isWhole && (isTitled(sentence) || isShortAndNumbered) ? sentence.length : 0;
}
