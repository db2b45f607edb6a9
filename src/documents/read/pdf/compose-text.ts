import type { Page } from "../../../core/record.js";
import { continuesParagraph, type PlacedLine } from "./continues-paragraph.js";
import { findColumns } from "./find-columns.js";
import { extentOf, pitchOf, startsCell, type Line, type PageLayout } from "./layout.js";

const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

/** The text of all pages in reading order, with each page's range and words. The break before a page belongs to no page. */
export function composeText(layouts: PageLayout[]): { text: string; pages: Page[] } {
  const parts: string[] = [];
  let length = 0;
  let previous: PlacedLine | undefined;

  const pages = layouts.map(({ width, height, lines, asides, margins }, page): Page => {
    const words: NonNullable<Page["words"]> = [];
    let pageText = "";
    const blocks = [...findColumns(lines), ...asides.map((aside) => [aside])];
    for (const line of blocks.flatMap((block) => placed(block, page))) {
      if (previous) pageText += continuesParagraph(previous, line) ? "\n" : "\n\n";
      previous = line;
      const isReversed = 2 * line.words.filter((word) => RIGHT_TO_LEFT.test(word.text)).length > line.words.length;
      for (const [index, { text, box }] of (isReversed ? line.words.toReversed() : line.words).entries()) {
        if (index > 0) pageText += startsCell(line, isReversed ? line.words.length - index : index) ? "\t" : " ";
        const start = length + pageText.length;
        words.push([start, start + text.length, tenths(box[0]), tenths(box[1]), tenths(box[2]), tenths(box[3])]);
        pageText += text;
      }
    }
    parts.push(pageText);
    length += pageText.length;
    const start = words[0]?.[0] ?? length;
    return { start, end: length, width: tenths(width), height: tenths(height), words, margins };
  });
  return { text: parts.join(""), pages };
}

function placed(lines: Line[], page: number): PlacedLine[] {
  const block = { page, ...extentOf(lines), pitch: pitchOf(lines) };
  return lines.map((line) => ({ ...line, block }));
}

function tenths(points: number): number {
  return Math.round(points * 10) / 10;
}
