import type { Rectangle } from "./layout.js";
import { SCRATCH_BYTES, scratchFloats, type Pdfium } from "./pdfium.js";

/** A word in the page's own coordinates, where y grows upwards. */
export interface RawWord {
  text: string;
  /** Least x, least y, greatest x, greatest y. */
  bounds: Rectangle;
  origin: [number, number];
  /** The direction of writing, in degrees anticlockwise. */
  angle: number;
  size: number;
  bold: boolean;
}

/** What pdfium puts for a hyphen at the end of a line. */
const LINE_END_HYPHENS = [0x2, 0xfffe];
/** Bullets from the Symbol and Wingdings fonts, which word processors leave in the private use area. */
const BULLETS = [0xf0b7, 0xf0a7, 0xf0d8];
const SOFT_HYPHEN = 0xad;
/** The widest gaps within a word, in ems. Headings may have spaced letters. */
const LETTER_GAP = 0.5;
const TOUCHING_GAP = 0.15;

/** The words of a text page, in the order in which they are drawn. */
export function readWords(api: Pdfium, textPage: number): RawWord[] {
  const words: RawWord[] = [];
  let word: RawWord | undefined;
  let reach = LETTER_GAP;
  const count = api.FPDFText_CountChars(textPage);
  for (let index = 0; index < count; index++) {
    const code = api.FPDFText_GetUnicode(textPage, index);
    const character = characterOf(code);
    // pdfium also ends a line at a superscript, so the word goes on if the next character touches it.
    if (character === "\r" || character === "\n") {
      reach = TOUCHING_GAP;
      continue;
    }
    if (!character.trim()) {
      word = undefined;
      continue;
    }

    api.FPDFText_GetLooseCharBox(textPage, index, api.scratch);
    const [left, top, right, bottom] = scratchFloats(api);
    const bounds: Rectangle = [left, bottom, right, top];
    if (word && adjoins(word, bounds, reach)) {
      const [x0, y0, x1, y1] = word.bounds;
      word.text += character;
      word.bounds = [Math.min(x0, left), Math.min(y0, bottom), Math.max(x1, right), Math.max(y1, top)];
    } else {
      word = { text: character, bounds, ...styleAt(api, textPage, index) };
      words.push(word);
    }
    reach = LETTER_GAP;
    if (LINE_END_HYPHENS.includes(code)) word = undefined;
  }
  return words;
}

function characterOf(code: number): string {
  if (LINE_END_HYPHENS.includes(code) || code === SOFT_HYPHEN) return "-";
  if (BULLETS.includes(code)) return "•";
  const isUnmapped = code < 0x9 || (code > 0xd && code < 0x20) || code > 0x10ffff;
  return isUnmapped ? "\ufffd" : String.fromCodePoint(code);
}

/** Whether a character is close to a word along its line, and level with it. */
function adjoins({ bounds: a, angle, size }: RawWord, b: Rectangle, reach: number): boolean {
  const gapX = Math.max(a[0], b[0]) - Math.min(a[2], b[2]);
  const gapY = Math.max(a[1], b[1]) - Math.min(a[3], b[3]);
  const [along, across] = Math.round(angle / 90) % 2 === 0 ? [gapX, gapY] : [gapY, gapX];
  return along < reach * size && across < -0.35 * size;
}

function styleAt(api: Pdfium, textPage: number, index: number): Omit<RawWord, "text" | "bounds"> {
  const { scratch, pdfium } = api;
  api.FPDFText_GetMatrix(textPage, index, scratch);
  const [a, b, c, d] = scratchFloats(api);
  api.FPDFText_GetCharOrigin(textPage, index, scratch, scratch + 8);
  const origin: [number, number] = [pdfium.HEAPF64[scratch >>> 3]!, pdfium.HEAPF64[(scratch >>> 3) + 1]!];
  const nameLength = api.FPDFText_GetFontInfo(textPage, index, scratch, SCRATCH_BYTES, 0);
  const font = nameLength > 0 && nameLength <= SCRATCH_BYTES ? pdfium.UTF8ToString(scratch) : "";
  return {
    origin,
    angle: (Math.atan2(b, a) * 180) / Math.PI,
    size: Math.abs(api.FPDFText_GetFontSize(textPage, index)) * Math.hypot(c, d),
    bold: /bold|black/i.test(font),
  };
}
