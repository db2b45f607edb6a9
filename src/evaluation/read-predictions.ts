import { AdduceError, messageOf } from "../core/errors.js";
import { Mistake, parseShape } from "../core/parse/mistake.js";
import { type DocumentRecord, recordShape } from "../core/record.js";
import { readJsonLines } from "../documents/read/read-json-lines.js";

/** The records in a file from `extract`. Any fault is a usage error, since figures from part of a file would mislead. */
export async function readPredictions(path: string): Promise<DocumentRecord[]> {
  const records = [];
  let line = 0;
  try {
    for await (const entry of readJsonLines(path)) {
      line = entry.line;
      if ("error" in entry) throw new Mistake([], `${entry.error}. Write one record on each line.`);
      records.push(parseShape(recordShape, entry.value));
    }
  } catch (cause) {
    throw new AdduceError(
      "bad-usage",
      cause instanceof Mistake ? `${path}:${line}: ${cause.describe()}` : messageOf(cause),
      { cause },
    );
  }
  return records;
}
