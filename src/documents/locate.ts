import type { Box, Document, Page, Span } from "../core/record.js";
import { firstEndingAfter, overlapping, quoteOf, type Range } from "../core/span.js";

/** A range with its quote and, where the document knows them, its page and a box for each line. Logarithmic in the document's size. */
export function locate(document: Document, range: Range): Span {
  const span = quoteOf(document.text, range);
  const pages = document.pages ?? [];
  if (pages.length === 0) return span;

  const first = Math.min(firstEndingAfter(pages, range.start), pages.length - 1);
  const boxes = overlapping(pages, range).flatMap((page, index) =>
    lineBoxes(document.text, page, first + index + 1, range),
  );
  return { ...span, page: first + 1, ...(boxes.length > 0 && { boxes }) };
}

function lineBoxes(text: string, { words = [] }: Page, page: number, range: Range): Box[] {
  const boxes: Box[] = [];
  let previousEnd = 0;
  for (let index = firstWordEndingAfter(words, range.start); index < words.length; index++) {
    const [start, end, left, top, right, bottom] = words[index]!;
    if (start >= range.end) break;
    const box = boxes.at(-1);
    if (!box || text.slice(previousEnd, start).includes("\n")) {
      boxes.push({ page, left, top, right, bottom });
    } else {
      box.left = Math.min(box.left, left);
      box.top = Math.min(box.top, top);
      box.right = Math.max(box.right, right);
      box.bottom = Math.max(box.bottom, bottom);
    }
    previousEnd = end;
  }
  return boxes;
}

/** Words are tuples, to keep records small, so the search over ranges does not fit them. */
function firstWordEndingAfter(words: NonNullable<Page["words"]>, offset: number): number {
  let low = 0;
  let high = words.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (words[middle]![1] > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}
