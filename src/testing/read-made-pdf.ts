import { readInputs } from "../documents/read/read-inputs.js";
import { makeFolder } from "./make-folder.js";
import { makePdf } from "./make-pdf.js";

/** The result of reading a PDF that `makePdf` draws. */
export async function readMadePdf(pages, options = {}) {
  return readPdfBytes(await makePdf(pages, options));
}

export async function readPdfBytes(bytes: Uint8Array) {
  const results = [];
  for await (const result of readInputs([makeFolder({ "a.pdf": bytes })])) results.push(result);
  return results[0];
}
