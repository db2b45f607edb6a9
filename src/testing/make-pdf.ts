import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";

/** A US Letter PDF in 10-point Helvetica, with a page for each function. */
export function makePdf(pages, options = {}): Promise<Buffer> {
  const pdf = new PDFDocument({ autoFirstPage: false, margin: 0, ...options });
  for (const draw of pages) draw(pdf.addPage().fontSize(10));
  pdf.end();
  return buffer(pdf);
}

/** Draws lines 12 points apart, the first with its top at `y`. An empty one leaves a gap. */
export function drawLines(pdf, x: number, y: number, lines: string[]): void {
  for (const [index, line] of lines.entries()) pdf.text(line, x, y + 12 * index, { lineBreak: false });
}

/** Covers most of the page with a picture, as a scanner does. */
export function drawScan(pdf): void {
  const pixel = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==";
  pdf.image(Buffer.from(pixel, "base64"), 20, 20, { width: 570, height: 750 });
}
