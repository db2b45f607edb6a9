import { extentOf, hasCells, linesOf, LOWER_CASE_START, median, pitchOf, SENTENCE_END, type Line } from "./layout.js";

/** How many places across the middle of the text are tried as the gutter. */
const TRIALS = 80;
/** Half the width of the narrowest gutter, in ems. */
const CLEARANCE = 0.4;
const FORM_FIELD = /_{3}|\.{5}|^[\p{L} ]{1,20}:/u;

/** Lines `[from, to)` of a page, which have running text on both sides of `gutter`. */
interface Band {
  from: number;
  to: number;
  gutter: number;
}

/**
 * A page's lines as blocks in reading order: full-width text, and columns from left to right.
 * A gap alone does not make columns, since tables, signature blocks and hanging numbers have one too: both sides must be prose.
 */
export function findColumns(lines: Line[]): Line[][] {
  const band = tallestBand(lines);
  if (!band) return lines.length > 0 ? [lines] : [];
  const columns = tableRows(lines.slice(band.from, band.to), band.gutter).flatMap((row) => sidesOf(row, band.gutter));
  return [lines.slice(0, band.from), ...columns, lines.slice(band.to)].flatMap(findColumns);
}

function tallestBand(lines: Line[]): Band | undefined {
  const { left, right } = extentOf(lines);
  let best: Band | undefined;
  const tried = new Set<string>();
  for (let trial = 0; trial <= TRIALS; trial++) {
    const gutter = left + (right - left) * (0.25 + (0.5 * trial) / TRIALS);
    let from = 0;
    for (let to = 0; to <= lines.length; to++) {
      if (to < lines.length && !crosses(lines[to]!, gutter)) continue;
      const band = trimmed(lines, { from, to, gutter });
      const isTaller = band.to - band.from > (best ? best.to - best.from : 2);
      if (isTaller) {
        // Most trials land in a gap that has been tried, and judging a band is the costly step.
        const inBand = lines.slice(band.from, band.to);
        const key = `${band.from}:${inBand.map(({ words }) => words.findIndex((word) => word.left > gutter)).join()}`;
        if (!tried.has(key) && areColumns(sidesOf(inBand, gutter))) best = band;
        tried.add(key);
      }
      from = to + 1;
    }
  }
  return best;
}

function crosses({ words, size }: Line, x: number): boolean {
  return words.some((word) => word.left - CLEARANCE * size < x && x < word.right + CLEARANCE * size);
}

/** Leaves out a date above the right column, and a heading that belongs to the full-width text below. */
function trimmed(lines: Line[], { from, to, gutter }: Band): Band {
  if (to - from < 3) return { from, to, gutter };
  const gapAbove = (index: number): number => lines[index]!.baseline - lines[index - 1]!.baseline;
  const hasDate = lines[from]!.left > gutter && gapAbove(from + 1) > 2 * lines[from]!.size;
  const hasHeading = to < lines.length && lines[to - 1]!.right < gutter && gapAbove(to - 1) > 1.2 * gapAbove(to);
  return { from: hasDate ? from + 1 : from, to: hasHeading ? to - 1 : to, gutter };
}

function sidesOf(lines: Line[], gutter: number): [Line[], Line[]] {
  const words = lines.flatMap((line) => line.words);
  return [linesOf(words.filter((word) => word.left < gutter)), linesOf(words.filter((word) => word.left >= gutter))];
}

/** The right side may be short, as on a last page, or be several columns itself. */
function areColumns([left, right]: [Line[], Line[]]): boolean {
  if (left.length < 3 || right.length < 2 || right[0]!.baseline > left.at(-1)!.baseline) return false;
  return isProse(left) && (isProse(right) || tallestBand(right) !== undefined);
}

function isProse(lines: Line[]): boolean {
  const share = (test: (line: Line) => boolean): number => lines.filter(test).length / lines.length;
  const { left, right } = extentOf(lines);
  const ems = median(lines.map((line) => (line.right - line.left) / line.size));
  if (ems < 8 || share(hasCells) > 0.3 || share((line) => FORM_FIELD.test(line.text)) > 0.35) return false;
  return (
    share((line) => LOWER_CASE_START.test(line.text)) >= 0.25 ||
    share((line) => SENTENCE_END.test(line.text)) >= 0.5 ||
    (lines.length >= 8 && share((line) => right - line.right < 0.1 * (right - left)) >= 0.7)
  );
}

/** Splits a table of prose cells into its rows. Cells of unequal length start level with each other, which paragraphs in columns do not. */
function tableRows(lines: Line[], gutter: number): Line[][] {
  const sides = sidesOf(lines, gutter);
  const [left, right] = sides.map((side) => {
    const pitch = pitchOf(side);
    return side.filter((line, index) => index > 0 && line.baseline - side[index - 1]!.baseline > 1.3 * pitch);
  }) as [Line[], Line[]];
  const isTable =
    left.length >= 2 &&
    left.length === right.length &&
    left.every((line, index) => Math.abs(line.baseline - right[index]!.baseline) < 1) &&
    left.some((line, index) => sides[0].indexOf(line) !== sides[1].indexOf(right[index]!));
  if (!isTable) return [lines];
  const starts = [0, ...left.map((start) => lines.findIndex((line) => line.baseline > start.baseline - 1))];
  return starts.map((start, index) => lines.slice(start, starts[index + 1]));
}
