import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Document } from "#src/core/record";
import { readInputs } from "#src/documents/read/read-inputs";
import { readExamples } from "#src/learning/read-examples";
import { loadSchema, presetNames, presetPath } from "#src/pipeline/load-schema";
import { dataPath } from "../../paths.js";
import { readLines } from "../../public-data.js";
import { sharedRuns } from "../../shared-runs.js";
import { exactly, type Row } from "../../table.js";
import type { Workspace } from "../../workspace.js";

const RUN_LENGTH = 12;

function filesIn(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));
}

async function publicDocuments(): Promise<Document[]> {
  const lists = [
    ...filesIn(dataPath("records"), /\.jsonl$/),
    dataPath("data/process/atdp.jsonl"),
    dataPath("data/process/decon.jsonl"),
  ];
  const documents = lists.flatMap((path) => readLines<Document>(path));
  for await (const result of readInputs(filesIn(dataPath("data"), /\.(pdf|txt|rst)$/))) {
    if (!("document" in result)) throw "failure" in result ? result.failure : new Error(result.skipped);
    documents.push(result.document);
  }
  return documents;
}

/** It runs no model, so it reads everything even when the bench takes a sample. */
export async function copiedExamplesRow(workspace: Workspace): Promise<Row> {
  const reading = presetNames().map(async (name) =>
    readExamples(filesIn(presetPath(name, "examples"), /\.yaml$/), await loadSchema(presetPath(name, "schema.yaml"))),
  );
  const [examples, sources] = [(await Promise.all(reading)).flat(), await publicDocuments()];
  const shared = sharedRuns(examples, sources, RUN_LENGTH);
  workspace.write("shared-runs", shared);
  return {
    figure: `Examples, of ${examples.length}, that share a run of ${RUN_LENGTH} words with the public data`,
    value: new Set(shared.map(({ example }) => example)).size,
    unit: "count",
    goal: exactly(0),
    comparedWith: `all ${sources.length} documents; any are listed in shared-runs.jsonl`,
  };
}
