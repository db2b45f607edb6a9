import type { Command } from "commander";
import { AdduceError } from "../../core/errors.js";
import { type LearningFlags, learnOptionsOf, outputPath, withLearningFlags, withModelFlags } from "../options.js";
import { say } from "../terminal.js";

async function runLearn(flags: LearningFlags & { out?: string }): Promise<void> {
  const [{ planLearning }, { openEngine }, { checkSavingFolder }] = await Promise.all([
    import("../../learning/plan-learning.js"),
    import("../../learning/engine.js"),
    import("../../learning/saved-folder.js"),
  ]);
  if (flags.out) await checkSavingFolder(flags.out);
  const plan = await planLearning(learnOptionsOf(flags));
  if (plan.examples.length === 0 && !plan.preset && !plan.saved)
    throw new AdduceError("bad-usage", "There is nothing to learn from. Name a file of records with --examples.");
  const engine = await openEngine(plan);
  if (flags.out) await engine.save(flags.out);
  const next = flags.out
    ? `To use it: adduce extract INPUT --schema ${flags.out}`
    : "Pass --out FOLDER to keep it outside the cache.";
  say(`learnt from ${plan.examples.length} of your examples. ${next}`);
}

export function addLearn(program: Command): void {
  const command = program.command("learn").description("learn from examples, and save the result to use elsewhere");
  withModelFlags(
    withLearningFlags(command).option("-o, --out <folder>", "save what is learnt here", outputPath),
  ).action(runLearn);
}
