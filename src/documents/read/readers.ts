import { extname } from "node:path";
import { AdduceError } from "../../core/errors.js";
import { decodeText } from "./decode-text.js";
import { readPdf } from "./pdf/read-pdf.js";
import { readRecordLines, readRecords } from "./read-records.js";
import { emptyInput, type ReadResult } from "./read-result.js";
import { bytesOf, TEXT_LIMIT, type Source } from "./source.js";

/** Throws what fails the whole file, and yields what fails one record. */
type Reader = (source: Source) => AsyncGenerator<ReadResult>;

const READERS = new Map<string, Reader>([
  [".txt", readPlainText],
  [".text", readPlainText],
  [".rst", readPlainText],
  [".md", readPlainText],
  [".markdown", readPlainText],
  [".pdf", readPdf],
  [".jsonl", readRecordLines],
  [".ndjson", readRecordLines],
  [".json", readRecords],
]);

/** Types that are never plain text, although their bytes may look like it. */
const FOREIGN = /^\.(docx?|odt|rtf|xlsx?|pptx?|png|jpe?g|gif|tiff?|svg|zip)$/;

export const SUPPORTED = `Supported: ${[...READERS.keys()].join(", ")}.`;

/** Whether a file in a folder is worth opening. */
export function hasSupportedName(path: string): boolean {
  return extensionOf(path) === "" || READERS.has(extensionOf(path));
}

/** The extension decides. Without a known one, as on a pipe, the first bytes do. */
export function readerFor({ path, head }: Source): Reader {
  const start = decodeText(head);
  if (start.startsWith("%PDF-")) return readPdf;
  const reader = READERS.get(extensionOf(path));
  if (reader === readPdf) return reader;
  if (FOREIGN.test(extensionOf(path)) || isBinary(start)) {
    if (reader) throw new AdduceError("input-corrupt", `${path}: holds binary data, not text. Save it as plain text.`);
    throw new AdduceError("input-unsupported", unsupported(path));
  }
  return reader ?? (/^\s*(\[\s*)?\{\s*"/.test(start) ? readRecords : readPlainText);
}

export function unsupported(path: string): string {
  return `${path}: this type of file is not supported. ${SUPPORTED}`;
}

function extensionOf(path: string): string {
  return extname(path).toLowerCase();
}

/** A tenth of random bytes decode to control or private-use characters. Text has only stray ones. */
function isBinary(text: string): boolean {
  const controls = text.match(/[^\P{Cc}\s]|\p{Co}/gu)?.length ?? 0;
  return controls > 1 + text.length / 50;
}

async function* readPlainText(source: Source): AsyncGenerator<ReadResult> {
  const text = decodeText(await bytesOf(source, TEXT_LIMIT));
  if (!text.trim()) throw emptyInput(source.path);
  yield { document: { id: source.path, text } };
}
