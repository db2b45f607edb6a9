import type { Range } from "../span.js";
import { foldCharacter } from "./fold-character.js";
import { type Folded, toOffsets } from "./fold.js";

/**
 * Turns units of the text into offsets, and takes in the punctuation at the quote's ends as far as the text has it too.
 * Marks that only wrap the quote are left out.
 */
export function withPunctuation(source: Folded, quote: Folded): (units: Range) => Range {
  const words = toOffsets(quote, { start: 0, end: quote.key.length });
  const before = marksOf(quote.text.slice(0, words.start)).reverse();
  const after = marksOf(quote.text.slice(words.end));
  const isWrapped = before.at(-1) === "'" && after.at(-1) === "'";

  return (units) => {
    const { start, end } = toOffsets(source, units);
    const nextWord = units.end < source.key.length ? source.starts[units.end]! : source.text.length;
    const left = follow(source.text, before, start - 1, (source.ends[units.start - 1] ?? 0) - 1, -1);
    const right = follow(source.text, after, end, nextWord, 1);
    if (isWrapped && (left.length < before.length || right.length < after.length)) {
      left.splice(before.length - 1);
      right.splice(after.length - 1);
    }
    return { start: left.at(-1) ?? start, end: (right.at(-1) ?? end - 1) + 1 };
  };
}

function marksOf(punctuation: string): string[] {
  return Array.from(punctuation, foldCharacter).filter((mark) => mark.trim() !== "");
}

/** The offset of each of `marks` in turn, until one is missing. White space between them is passed over. */
function follow(text: string, marks: string[], from: number, limit: number, step: 1 | -1): number[] {
  const offsets: number[] = [];
  for (let at = from; at !== limit && offsets.length < marks.length; at += step) {
    const mark = foldCharacter(text[at]!);
    if (mark === marks[offsets.length] && !/\p{M}/u.test(text.charAt(at + 1))) offsets.push(at);
    else if (mark.trim() !== "") break;
  }
  return offsets;
}
