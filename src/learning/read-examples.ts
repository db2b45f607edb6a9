import { AdduceError, messageOf } from "../core/errors.js";
import { findingsOf, keepJudged, nameOf } from "../core/examples/keep-judged.js";
import { parseExample } from "../core/examples/parse-example.js";
import { Mistake, readingAt } from "../core/parse/mistake.js";
import { parseYaml } from "../core/parse/parse-yaml.js";
import type { DocumentRecord } from "../core/record.js";
import type { Schema } from "../core/schema.js";
import { readJsonLines } from "../documents/read/read-json-lines.js";
import { readText } from "../documents/read/read-text.js";

/** A path of a JSON Lines, JSON or YAML file, or one record. */
export type ExampleSource = string | object;

function resolveAt(written: unknown, schema: Schema, place: string): DocumentRecord {
  return readingAt(place, "bad-examples", () => parseExample(written, schema, place));
}

async function readFile(path: string, schema: Schema): Promise<DocumentRecord[]> {
  if (/\.(csv|tsv|xlsx?|ods)$/i.test(path)) {
    const record = '{"text": "…", "values": [{"variable": "…", "value": "…"}]}';
    throw new AdduceError(
      "bad-examples",
      `${path}: a spreadsheet cannot be read. Write each row as a line of a .jsonl file: ${record}`,
    );
  }
  if (/\.(ya?ml|json)$/i.test(path)) {
    return parseYaml(await readText(path), path, "bad-examples", (data) => {
      if (!Array.isArray(data)) return data === null ? [] : [parseExample(data, schema, path)];
      return data.map((written, index) => {
        try {
          return parseExample(written, schema, `${path}#${index + 1}`);
        } catch (error) {
          throw error instanceof Mistake ? new Mistake([index, ...error.path], error.message) : error;
        }
      });
    });
  }
  const records = [];
  for await (const entry of readJsonLines(path)) {
    if ("error" in entry)
      throw new AdduceError(
        "bad-examples",
        `${path}:${entry.line}: ${entry.error}. Write one record on each line, or one list of them in a .json file.`,
      );
    records.push(resolveAt(entry.value, schema, `${path}:${entry.line}`));
  }
  return records;
}

function settle(records: DocumentRecord[]): DocumentRecord[] {
  const used = [...new Set(records.flatMap(findingsOf).map(nameOf))];
  return records.map((record) => keepJudged(record, record.complete ?? used));
}

/**
 * Examples that are ready to learn from: checked against the schema, with ids, offsets, turns and `complete` filled in,
 * and a verdict on each finding. The first faulty one is named by file and line. Records given in code count as one file.
 */
export async function readExamples(sources: readonly ExampleSource[], schema: Schema): Promise<DocumentRecord[]> {
  const given = sources.flatMap((source, index) =>
    typeof source === "string" ? [] : resolveAt(source, schema, `examples[${index}]`),
  );
  const files = [settle(given)];
  for (const path of sources.filter((source) => typeof source === "string")) {
    const records = await readFile(path, schema).catch((cause: unknown) => {
      throw new AdduceError("bad-examples", messageOf(cause), { cause });
    });
    if (records.length === 0) throw new AdduceError("bad-examples", `${path}: the file has no examples.`);
    files.push(settle(records));
  }
  return files.flat();
}
