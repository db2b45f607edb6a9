import { type Command, Option } from "commander";
import { outputPath, wholeNumber, withExtractorFlag, withLearningFlags, withModelFlags } from "../options.js";
import type { ExtractFlags } from "../run-extract.js";

export function addExtract(program: Command): void {
  const command = program
    .command("extract")
    .description("find what a schema asks for in documents")
    .argument("<input...>", "text, Markdown, PDF or .jsonl files; folders; or - for standard input");
  withExtractorFlag(withLearningFlags(command))
    .option("-k, --top <count>", "the best candidates for each variable and speaker, however doubtful", wholeNumber)
    .addOption(
      new Option("--given <findings>", "keep these from the input records, and find the rest").choices(["mentions"]),
    )
    .addOption(
      new Option("-f, --format <format>", "default: table on a terminal, else jsonl").choices(["table", "jsonl"]),
    )
    .option("-o, --out <path>", "write to this file; .jsonl or .txt implies the format", outputPath);
  withModelFlags(command).action(async (inputs: string[], flags: ExtractFlags) => {
    // The workers boot while the rest of the program loads.
    (await import("../../models/workers/pool.js")).startWorkers();
    const { runExtract } = await import("../run-extract.js");
    await runExtract(inputs, flags);
  });
}
