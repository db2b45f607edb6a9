import { AdduceError } from "../../core/errors.js";
import { documentShape, type Document } from "../../core/record.js";
import { decodeText } from "./decode-text.js";
import { jsonLinesOf, parseJson } from "./read-json-lines.js";
import { emptyInput, type ReadResult } from "./read-result.js";
import { bytesOf, TEXT_LIMIT, type Source } from "./source.js";

/** An array, or an object that goes on past its first line. */
const SINGLE_VALUE = /^\s*(\[|\{[^\n]*\n(\s*"|[ \t]))/;
/** A bracket on a line of its own, and then an indent. */
const INDENTED_VALUE = /^\s*[[{]\r?\n[ \t]/;

/** For `.jsonl`. The test for a single value is strict, so that a bad first line fails alone. */
export function readRecordLines(source: Source): AsyncGenerator<ReadResult> {
  return INDENTED_VALUE.test(decodeText(source.head)) ? readValue(source) : readLines(source);
}

/** For `.json` and pipes: one record, an array of them, or JSON Lines. */
export function readRecords(source: Source): AsyncGenerator<ReadResult> {
  return SINGLE_VALUE.test(decodeText(source.head)) ? readValue(source) : readLines(source);
}

async function* readLines(source: Source): AsyncGenerator<ReadResult> {
  let isEmpty = true;
  for await (const entry of jsonLinesOf(source)) {
    isEmpty = false;
    const place = `${source.path}:${entry.line}`;
    yield "error" in entry ? badRecord(place, entry.error) : resultOf(entry.value, place);
  }
  if (isEmpty) throw emptyInput(source.path);
}

/** An array's records are numbered from 1, like lines. */
async function* readValue(source: Source): AsyncGenerator<ReadResult> {
  const parsed = parseJson(decodeText(await bytesOf(source, TEXT_LIMIT)));
  if ("error" in parsed) return yield badRecord(source.path, parsed.error);
  const values: unknown[] = Array.isArray(parsed.value) ? parsed.value : [parsed.value];
  if (values.length === 0) throw emptyInput(source.path);
  for (const [index, value] of values.entries()) yield resultOf(value, `${source.path}:${index + 1}`);
}

/** A record as a document, or the reason that it is not one. `place` is its id if it has none. */
export function resultOf(value: unknown, place: string): ReadResult {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return badRecord(place, "not an object");
  // Data frames write null for a field that a row lacks.
  const fields: Record<string, unknown> = Object.fromEntries(Object.entries(value).filter(([, v]) => v !== null));
  if (fields.text === undefined) return badRecord(place, 'no "text" field');
  if (typeof fields.id === "number" && Math.abs(fields.id) > Number.MAX_SAFE_INTEGER) {
    return badRecord(place, "the id has more digits than a number keeps, so it needs quotes");
  }

  const id = typeof fields.id === "number" ? String(fields.id) : fields.id;
  const parsed = documentShape.safeParse({ ...fields, id: id === undefined || id === "" ? place : id });
  if (!parsed.success) {
    const issue = parsed.error.issues[0]!;
    return badRecord(place, `${issue.path.join(".")}: ${issue.message}`);
  }
  const fault = rangeFault(parsed.data);
  return fault
    ? badRecord(place, fault)
    : { document: parsed.data, ...(fields.mentions !== undefined && { mentions: fields.mentions }) };
}

/** Later stages search turns and pages by bisection, so they must be in order and apart. */
function rangeFault(document: Document): string | undefined {
  for (const field of ["turns", "pages"] as const) {
    let previousEnd = 0;
    for (const [index, { start, end }] of (document[field] ?? []).entries()) {
      const name = `${field}.${index} (${start} to ${end})`;
      if (start > end) return `${name} ends before it starts`;
      if (end > document.text.length) return `${name} runs past the text, which ends at ${document.text.length}`;
      if (start < previousEnd) return `${name} starts before the one before it ends`;
      previousEnd = end;
    }
  }
  return undefined;
}

function badRecord(place: string, fault: string): ReadResult {
  const message = `${place}: ${fault}. A record is a JSON object such as {"id": "a", "text": "…"}.`;
  return { failure: new AdduceError("input-corrupt", message) };
}
