import { lineOf, linesOf, type Line, type PageLayout, type Rectangle, type Word } from "./layout.js";
import { scratchFloats, type Pdfium } from "./pdfium.js";
import { readWords, type RawWord } from "./read-words.js";

const IMAGE_OBJECT = 3;
const FORM_OBJECT = 5;
const AS_DISPLAYED = 0;
const FLATTENED = 1;
/** Text within this many degrees of an axis counts as lying on it, as that of a skewed scan does. */
const SKEW = 10;

/** Gives `undefined` for a page that cannot be loaded. */
export function readPage(api: Pdfium, document: number, index: number): PageLayout | undefined {
  let page = api.FPDF_LoadPage(document, index);
  if (!page) return undefined;
  try {
    // Flattening rewrites the page's boxes, so they are read first.
    api.FPDF_GetPageBoundingBox(page, api.scratch);
    const [left, top, right, bottom] = scratchFloats(api);
    // What was typed into a form is no part of the page until the page is flattened and loaded again.
    if (api.FPDFPage_GetAnnotCount(page) > 0 && api.FPDFPage_Flatten(page, AS_DISPLAYED) === FLATTENED) {
      api.FPDF_ClosePage(page);
      page = api.FPDF_LoadPage(document, index);
    }
    return layoutOf(api, page, [left, bottom, right, top]);
  } finally {
    api.FPDF_ClosePage(page);
  }
}

function layoutOf(api: Pdfium, page: number, crop: Rectangle): PageLayout {
  const rotation = api.FPDFPage_GetRotation(page);
  const [, , width, height] = turned(crop, crop, rotation);

  const textPage = api.FPDFText_LoadPage(page);
  const raw = readWords(api, textPage);
  api.FPDFText_ClosePage(textPage);

  const byTurns = [0, 1, 2, 3].map((turns) => raw.filter((word) => turnsOf(word) === turns));
  const upright = byTurns.indexOf(byTurns.reduce((a, b) => (b.length > a.length ? b : a)));
  const wordOf = (word: RawWord): Word => {
    const turns = turnsOf(word) ?? upright;
    const [left, , right] = turned(word.bounds, crop, turns);
    const [, baseline] = turned([...word.origin, ...word.origin], crop, turns);
    const { text, size, bold } = word;
    return { text, size, bold, left, right, baseline, box: turned(word.bounds, crop, rotation) };
  };
  const lines = byTurns.map((words) => linesOf(words.map(wordOf)));
  const slanted = raw.filter((word) => turnsOf(word) === undefined).map(wordOf);
  const isShown = ({ words }: Line): boolean =>
    words.some(({ box }) => box[2] > 0 && box[3] > 0 && box[0] < width && box[1] < height);

  return {
    width,
    height,
    depth: turned(crop, crop, upright)[3],
    lines: lines[upright]!.filter(isShown),
    asides: [...lines.toSpliced(upright, 1).flat(), ...(slanted.length > 0 ? [lineOf(slanted)] : [])],
    margins: lines[upright]!.filter((line) => !isShown(line)).map((line) => line.text),
    hasImage: hasImage(api, api.FPDFPage_CountObjects(page), (index) => api.FPDFPage_GetObject(page, index)),
  };
}

/** The clockwise quarter turns that bring a word upright, if any do. */
function turnsOf({ angle }: RawWord): number | undefined {
  const turns = Math.round(angle / 90);
  return Math.abs(angle - turns * 90) <= SKEW ? (turns + 4) % 4 : undefined;
}

/** Where bounds lie, from the top left corner, once the cropped page is turned clockwise. */
function turned([x0, y0, x1, y1]: Rectangle, [left, bottom, right, top]: Rectangle, turns: number): Rectangle {
  if (turns === 1) return [y0 - bottom, x0 - left, y1 - bottom, x1 - left];
  if (turns === 2) return [right - x1, y0 - bottom, right - x0, y1 - bottom];
  if (turns === 3) return [top - y1, right - x1, top - y0, right - x0];
  return [x0 - left, top - y1, x1 - left, top - y0];
}

function hasImage(api: Pdfium, count: number, objectAt: (index: number) => number): boolean {
  return Array.from({ length: count }, (_, index) => objectAt(index)).some((object) => {
    const type = api.FPDFPageObj_GetType(object);
    if (type !== FORM_OBJECT) return type === IMAGE_OBJECT;
    return hasImage(api, api.FPDFFormObj_CountObjects(object), (index) => api.FPDFFormObj_GetObject(object, index));
  });
}
