import { AdduceError } from "../core/errors.js";
import { mapInOrder } from "../core/map-in-order.js";
import type { DocumentRecord } from "../core/record.js";
import { itemsOf } from "../core/schema.js";
import { readInputs } from "../documents/read/read-inputs.js";
import type { ReadResult } from "../documents/read/read-result.js";
import { recordTable, suggestionsNote } from "../formats/table/record-table.js";
import { type Engine, openEngine } from "../learning/engine.js";
import { planLearning } from "../learning/plan-learning.js";
import { DOCUMENTS_AT_ONCE } from "../pipeline/pipeline.js";
import { type LearningFlags, learnOptionsOf } from "./options.js";
import { checkOutput, chooseFormat, writeOutput } from "./output.js";
import { say } from "./terminal.js";

export interface ExtractFlags extends LearningFlags {
  top?: number;
  given?: "mentions";
  format?: "table" | "jsonl";
  out?: string;
}

const WIDEST_TABLE = 120;

function fail(message: string): void {
  say(message);
  process.exitCode = 1;
}

async function* recordsOf(
  inputs: string[],
  getEngine: () => Promise<Engine>,
  flags: ExtractFlags,
): AsyncGenerator<DocumentRecord> {
  let lacksMentions: boolean | undefined;
  const extract = async (
    input: ReadResult,
  ): Promise<{ record: DocumentRecord } | Exclude<ReadResult, { document: unknown }>> => {
    if (!("document" in input)) return input;
    lacksMentions = lacksMentions !== false && input.mentions === undefined;
    const engine = await getEngine();
    try {
      const record = await engine.extract({ ...input.document, mentions: input.mentions }, flags);
      const problems = [...(input.problems ?? []), ...(record.problems ?? [])];
      return { record: { ...record, ...(problems.length > 0 && { problems }) } };
    } catch (error) {
      if (error instanceof AdduceError && !error.isUsage) return { failure: error };
      throw error;
    }
  };
  for await (const result of mapInOrder(readInputs(inputs), DOCUMENTS_AT_ONCE, extract)) {
    if ("skipped" in result) say(`skipped ${result.skipped}`);
    else if ("failure" in result) fail(result.failure.message);
    else {
      const { id, problems = [] } = result.record;
      for (const { message } of problems) fail(message.startsWith(id) ? message : `${id}: ${message}`);
      yield result.record;
    }
  }
  if (flags.given && lacksMentions)
    say("no input has `mentions`, and with --given none are looked for. Leave it out, or pass records that have them.");
}

export async function runExtract(inputs: string[], flags: ExtractFlags): Promise<void> {
  const isTerminal = flags.out === undefined && process.stdout.isTTY;
  const format = chooseFormat(
    flags,
    { ".jsonl": "jsonl", ".ndjson": "jsonl", ".txt": "table" },
    isTerminal ? "table" : "jsonl",
  );
  await checkOutput(flags.out, [...inputs, ...(flags.examples ?? []), flags.schema]);
  const plan = await planLearning(learnOptionsOf(flags));
  // A mistyped path should not have to wait for a download, so the models open with the first readable document.
  let opening: Promise<Engine> | undefined;
  const records = recordsOf(inputs, () => (opening ??= openEngine(plan)), flags);

  const style = {
    width: Math.min(isTerminal ? process.stdout.columns || 100 : 100, WIDEST_TABLE),
    color: isTerminal && process.stdout.hasColors(),
  };
  async function* chunks(): AsyncGenerator<string> {
    for await (const record of records)
      yield format === "jsonl" ? `${JSON.stringify(record)}\n` : recordTable(record, plan.schema, style);
    // An earlier result is worth more than an empty file.
    if (!opening && flags.out !== undefined)
      throw new AdduceError("output-failed", `no document could be read, so ${flags.out} was not written.`);
    const unlearnt = (await opening)?.unlearnt ?? [];
    if (format === "table") yield suggestionsNote(unlearnt, unlearnt.length === itemsOf(plan.schema).length, style);
  }
  await writeOutput(flags.out, chunks());
}
