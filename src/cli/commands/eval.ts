import { type Command, InvalidArgumentError, Option } from "commander";
import { outputPath, wholeNumber, withExtractorFlag, withLearningFlags, withModelFlags } from "../options.js";
import type { EvalFlags } from "../run-eval.js";

function fraction(text: string): number {
  const value = Number(text);
  if (text.trim() === "" || !(value >= 0 && value <= 1)) throw new InvalidArgumentError("Give a number from 0 to 1.");
  return value;
}

export function addEval(program: Command): void {
  const command = program
    .command("eval")
    .description("score predictions against gold records, or cross-validate on the gold")
    .argument("<gold>", "records with the right findings")
    .argument("[predictions]", "records from `adduce extract`; without them, the gold is cross-validated");
  withExtractorFlag(withLearningFlags(command))
    .option("--folds <count>", "folds to cross-validate with (default: 5)", wholeNumber)
    .option("--curve", "also measure a learning curve, which learns many times over")
    .option("-k, --top <count>", "candidates to count for each variable and speaker", wholeNumber, 3)
    .option("--threshold <similarity>", "from which the lenient scorer counts a match (default: 0.7)", fraction)
    .addOption(new Option("--given <findings>", "cross-validate with these taken from the gold").choices(["mentions"]))
    .addOption(new Option("-f, --format <format>", "default: table").choices(["table", "json", "html"]))
    .option("-o, --out <path>", "write to this file; .txt, .json or .html implies the format", outputPath);
  withModelFlags(command).action(async (gold: string, predictions: string | undefined, flags: EvalFlags) => {
    const { runEval } = await import("../run-eval.js");
    await runEval(gold, predictions, flags);
  });
}
