import { type Command, InvalidArgumentError } from "commander";
import type { LearnOptions } from "../learning/learn-options.js";
import { say, showProgress } from "./terminal.js";

export interface ModelFlags {
  encoder?: string;
  embedder?: string;
  nli?: string;
  qa?: string;
}

export interface LearningFlags extends ModelFlags {
  schema: string;
  examples?: string[];
  deep?: boolean;
  extractors?: string[];
  cache: boolean;
}

export function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number, 1 or more.");
  return Number(text);
}

export function outputPath(text: string): string {
  if (text === "") throw new InvalidArgumentError("Give a path.");
  if (text === "-") throw new InvalidArgumentError("Give a path. Without --out, results go to standard output.");
  return text;
}

export function withModelFlags(command: Command): Command {
  return command
    .optionsGroup("Models (a hub id or a local folder of the BERT family):")
    .option("--encoder <model>", "reads words, for mentions, relations and events")
    .option("--embedder <model>", "searches passages")
    .option("--nli <model>", "tests statements")
    .option("--qa <model>", "answers questions");
}

export function withLearningFlags(command: Command): Command {
  return command
    .requiredOption(
      "-s, --schema <schema>",
      "a YAML or JSON file, a preset (nda, sentencing, wills, process), or a folder from `adduce learn`",
    )
    .option("-e, --examples <file>", "learn from these records first (repeatable)", (file, files?: string[]) => [
      ...(files ?? []),
      file,
    ])
    .option("--deep", "also tune the models, with LoRA (takes minutes)")
    .option("--no-cache", "neither read nor write what is learnt from the examples");
}

export function withExtractorFlag(command: Command): Command {
  const names = (list: string): string[] => list.split(",").map((name) => name.trim());
  return command.option(
    "--extractors <names>",
    "only these: learnt, nli, qa, keywords, search, qa-nli, qa-similarity",
    names,
  );
}

export function learnOptionsOf({
  schema,
  examples,
  deep,
  extractors,
  cache,
  encoder,
  embedder,
  nli,
  qa,
}: LearningFlags): LearnOptions {
  return {
    schema,
    examples,
    deep,
    extractors,
    cache,
    models: { encoder, embedder, nli, qa },
    onProgress: showProgress,
    onWarning: say,
  };
}
