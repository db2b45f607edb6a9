import { hasCells, LIST_MARKER, LOWER_CASE_START, SENTENCE_END, type Line } from "./layout.js";

/** Lines that are read from top to bottom: a column, or the whole width of a page. */
interface Block {
  page: number;
  left: number;
  right: number;
  pitch: number;
}

export interface PlacedLine extends Line {
  block: Block;
}

const CLAUSE_END = /([:;]|[;,] (and|or))$/;
const LABEL = /^\p{Lu}[\p{L}.'-]*( \p{Lu}[\p{L}.'-]*){0,3}:/u;
const SPEAKER_LABEL = /^\p{Lu}[\p{Lu}.' -]+:/u;

/** Whether `line` carries on the paragraph of the line that is read before it, perhaps in another column or page. */
export function continuesParagraph(previous: PlacedLine, line: PlacedLine): boolean {
  const { size, block } = previous;
  const gap = line.baseline - previous.baseline;
  const isBelow = line.block.page === block.page && gap > 0;
  const isFinished = SENTENCE_END.test(previous.text);
  const isPaused = isFinished || CLAUSE_END.test(previous.text);
  const first = line.words[0]!;
  // A line that was wrapped had no room for the next word.
  const room = block.right - previous.right - (first.right - first.left);
  const isFull = room < (isPaused ? size : 0.25 * (block.right - block.left));
  const isSpaced = isBelow && gap > 1.25 * Math.min(Math.max(block.pitch, size), 2.5 * size);

  const runsOn = !isPaused && LOWER_CASE_START.test(line.text);
  // A stray tab or a blank to fill in does not turn a long line of a sentence into a table row.
  const isRow = hasCells(line) && !(runsOn && line.words.length > 5);
  const isMarked = LIST_MARKER.test(first.text.replace(/(?<=\))\p{L}+$/u, ""));

  if (Math.abs(line.size - size) > 0.12 * size || isRow) return false;
  if (isMarked && (isPaused || !isFull || isSpaced || isHanging(line) || isItem(previous, line))) {
    return false;
  }
  if (runsOn) return !isSpaced || gap < 3 * size;
  if (isSpaced || !isFull || (isFinished ? LABEL : SPEAKER_LABEL).test(line.text)) return false;
  if (previous.bold !== line.bold && (previous.bold ? room > 0 || previous.words.length < 8 : isPaused)) return false;
  if (!isBelow) return !isFinished && previous.words.length >= 4 && !hasCells(previous);
  const isIndented = line.left > previous.left + 0.8 * size && !LIST_MARKER.test(previous.words[0]!.text);
  return !(isFinished && isIndented);
}

/** A clause number that stands off from its text, unlike a reference that happens to start a line. */
function isHanging({ words: [marker, next], size }: Line): boolean {
  return next !== undefined && next.left - marker!.right > 0.8 * size;
}

/** Whether both lines start with a marker at the same indent, as the items of a list do. */
function isItem(previous: Line, line: Line): boolean {
  return LIST_MARKER.test(previous.words[0]!.text) && Math.abs(previous.left - line.left) < 1;
}
