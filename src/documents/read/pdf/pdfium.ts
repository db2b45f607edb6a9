import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { WrappedPdfiumModule } from "@embedpdf/pdfium";

export const SCRATCH_BYTES = 256;

export type Pdfium = WrappedPdfiumModule & {
  /** The address of `SCRATCH_BYTES` for the results of calls. They live as long as the module. */
  scratch: number;
};

let loading: Promise<Pdfium> | undefined;

export function loadPdfium(): Promise<Pdfium> {
  return (loading ??= load());
}

async function load(): Promise<Pdfium> {
  const { init } = await import("@embedpdf/pdfium");
  const wasm = await readFile(createRequire(import.meta.url).resolve("@embedpdf/pdfium/pdfium.wasm"));
  // Standard output carries records, so the library may not print there.
  const api = await init({ wasmBinary: new Uint8Array(wasm).buffer, print: () => {}, printErr: () => {} });
  api.PDFiumExt_Init();
  return { ...api, scratch: api.pdfium.wasmExports.malloc(SCRATCH_BYTES) };
}

/** The 32-bit floats that the last call left in the scratch space. */
export function scratchFloats({ pdfium, scratch }: Pdfium): [number, number, number, number] {
  const heap = pdfium.HEAPF32;
  const at = scratch >>> 2;
  return [heap[at]!, heap[at + 1]!, heap[at + 2]!, heap[at + 3]!];
}
