import { AdduceError } from "../../../core/errors.js";
import type { Problem } from "../../../core/record.js";
import type { ReadResult } from "../read-result.js";
import { bytesOf, MEGABYTE, type Source } from "../source.js";
import { composeText } from "./compose-text.js";
import type { PageLayout } from "./layout.js";
import { loadPdfium, type Pdfium } from "./pdfium.js";
import { readPage } from "./read-page.js";
import { separateLineNumbers } from "./separate-line-numbers.js";
import { separateMargins } from "./separate-margins.js";

const SIZE_LIMIT = 500 * MEGABYTE;
const PAGE_LIMIT = 5000;
const PASSWORD_ERROR = 4;
const SECURITY_ERROR = 5;

export async function* readPdf(source: Source): AsyncGenerator<ReadResult> {
  const { path } = source;
  const bytes = await bytesOf(source, SIZE_LIMIT);
  const layouts = separateMargins(separateLineNumbers(readLayouts(await loadPdfium(), bytes, path)));
  const { text, pages } = composeText(layouts);
  if (!text) {
    const message = `${path}: the PDF has no text. If it is a scan, run text recognition (OCR) on it first.`;
    throw new AdduceError("input-no-text", message);
  }

  const scans = pages.flatMap(({ start, end }, index) =>
    start === end && layouts[index]!.hasImage ? [index + 1] : [],
  );
  yield { document: { id: path, text, pages }, ...(scans.length > 0 && { problems: [scannedPages(path, scans)] }) };
}

function readLayouts(api: Pdfium, bytes: Buffer, path: string): PageLayout[] {
  const { malloc, free } = api.pdfium.wasmExports;
  const address = malloc(bytes.length);
  api.pdfium.HEAPU8.set(bytes, address);
  const document = api.FPDF_LoadMemDocument(address, bytes.length, "");
  try {
    if (!document) throw openFailure(path, api.FPDF_GetLastError());
    const length = api.FPDF_GetPageCount(document);
    if (length > PAGE_LIMIT) {
      const message = `${path}: ${length} pages is more than the limit of ${PAGE_LIMIT}. Split it into smaller files.`;
      throw new AdduceError("input-too-large", message);
    }
    return Array.from({ length }, (_, index) => {
      const layout = readPage(api, document, index);
      if (layout) return layout;
      throw new AdduceError("input-corrupt", `${path}: page ${index + 1} is damaged. Get a fresh copy.`);
    });
  } finally {
    api.FPDF_CloseDocument(document);
    free(address);
  }
}

function openFailure(path: string, code: number): AdduceError {
  return code === PASSWORD_ERROR || code === SECURITY_ERROR
    ? new AdduceError("input-encrypted", `${path}: the PDF is encrypted. Save a copy without the password.`)
    : new AdduceError("input-corrupt", `${path}: the file is corrupt or not a PDF. Get a fresh copy.`);
}

function scannedPages(path: string, numbers: number[]): Problem {
  const subject = numbers.length === 1 ? `page ${numbers[0]} has` : `pages ${numbers.join(", ")} have`;
  const message = `${path}: ${subject} an image and no text. Run text recognition (OCR) on the file to read scans.`;
  return { code: "page-no-text", message };
}
