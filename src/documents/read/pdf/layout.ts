/** Left, top, right and bottom, in points from the top left corner of the page as it is shown. */
export type Rectangle = [number, number, number, number];

/** Layout is measured on the page turned so that its text is upright, with y growing downwards. */
export interface Word {
  text: string;
  box: Rectangle;
  left: number;
  right: number;
  baseline: number;
  /** The font size, which is the unit ("em") of most distances. */
  size: number;
  bold: boolean;
}

/** Words on one baseline, from left to right. Before columns are found, a line may run across several. */
export interface Line extends Omit<Word, "box"> {
  words: Word[];
}

export interface PageLayout {
  width: number;
  height: number;
  /** The height of the page once its text is upright. */
  depth: number;
  lines: Line[];
  /** Text that runs in another direction than the rest: stamps, watermarks, labels. */
  asides: Line[];
  margins: string[];
  hasImage: boolean;
}

/** "4.1", "(a)", "iv." or a bullet. */
export const LIST_MARKER =
  /^(\d{1,3}(\.\d+)+\.?|[([]?(\d{1,3}|[a-z]{1,2}|[ivxl]+)[)\]]|(\d{1,3}|[a-z]|[ivxl]+)\.|[•◦▪■●○·*–-])$/i;
export const SENTENCE_END = /[.!?。][)\]"'”’]*\d{0,2}$/;
export const LOWER_CASE_START = /^["'“‘]?\p{Ll}/u;

/** Groups words by baseline, from the top. The tolerance takes in superscripts. */
export function linesOf(words: Word[]): Line[] {
  const groups: Word[][] = [];
  let anchor: Word | undefined;
  for (const word of words.toSorted((a, b) => a.baseline - b.baseline)) {
    if (anchor && word.baseline - anchor.baseline <= 0.65 * Math.min(word.size, anchor.size)) {
      groups.at(-1)!.push(word);
      if (word.size > anchor.size) anchor = word;
    } else {
      groups.push([word]);
      anchor = word;
    }
  }
  return groups.map((group) => lineOf(group.sort((a, b) => a.left - b.left)));
}

export function lineOf(words: Word[]): Line {
  return {
    words,
    text: words.map((word) => word.text).join(" "),
    left: words[0]!.left,
    right: largest(words.map((word) => word.right)),
    baseline: median(words.map((word) => word.baseline)),
    size: median(words.map((word) => word.size)),
    bold: words.every((word) => word.bold || !/\p{L}/u.test(word.text)) && words.some((word) => word.bold),
  };
}

/** Whether the gap before a word parts two cells of a table. That after a hanging clause number does not. */
export function startsCell({ words, size }: Line, index: number): boolean {
  const previous = words[index - 1];
  if (!previous || (index === 1 && LIST_MARKER.test(previous.text))) return false;
  return words[index]!.left - previous.right > 2 * size;
}

export function hasCells(line: Line): boolean {
  return line.words.some((_, index) => startsCell(line, index));
}

/** The usual distance between the baselines of a paragraph. The lower third keeps the gaps between paragraphs out of it. */
export function pitchOf(lines: Line[]): number {
  const gaps = lines.slice(1).map((line, index) => line.baseline - lines[index]!.baseline);
  return gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 3)] ?? 0;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

export function largest(values: number[]): number {
  return values.reduce((a, b) => Math.max(a, b), -Infinity);
}

export function extentOf(lines: Line[]): { left: number; right: number } {
  return { left: -largest(lines.map((line) => -line.left)), right: largest(lines.map((line) => line.right)) };
}
