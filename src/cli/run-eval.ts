import { AdduceError } from "../core/errors.js";
import type { DocumentRecord } from "../core/record.js";
import { crossValidate } from "../evaluation/cross-validate.js";
import { evaluate } from "../evaluation/evaluate.js";
import type { Evaluation } from "../evaluation/evaluation.js";
import { learningCurve } from "../evaluation/learning-curve.js";
import { pairRecords } from "../evaluation/pair-records.js";
import { planLearner } from "../evaluation/plan-learner.js";
import { readPredictions } from "../evaluation/read-predictions.js";
import { evaluationHtml } from "../formats/evaluation/evaluation-html.js";
import { evaluationTable } from "../formats/evaluation/evaluation-table.js";
import { type Plan, planLearning } from "../learning/plan-learning.js";
import { readExamples } from "../learning/read-examples.js";
import { type LearningFlags, learnOptionsOf } from "./options.js";
import { checkOutput, chooseFormat, writeOutput } from "./output.js";
import { showProgress } from "./terminal.js";

export interface EvalFlags extends LearningFlags {
  folds?: number;
  curve?: boolean;
  top: number;
  threshold?: number;
  given?: "mentions";
  format?: "table" | "json" | "html";
  out?: string;
}

const WRITERS = {
  table: evaluationTable,
  html: evaluationHtml,
  json: (evaluation: Evaluation) => `${JSON.stringify(evaluation, null, 2)}\n`,
};

function checkUnseen(gold: readonly DocumentRecord[], { examples, saved }: Plan): void {
  if (saved)
    throw new AdduceError(
      "bad-usage",
      "A saved folder cannot learn again for each fold. Extract with it, and pass the predictions.",
    );
  const texts = new Set(examples.map(({ text }) => text));
  const seen = gold.find(({ text }) => texts.has(text));
  if (seen)
    throw new AdduceError(
      "bad-usage",
      `${seen.id} is in both the gold and --examples, so it would be tested on what it taught. Remove it from one.`,
    );
}

export async function runEval(goldPath: string, predictionsPath: string | undefined, flags: EvalFlags): Promise<void> {
  const { top, threshold, folds, given, curve } = flags;
  const format = chooseFormat(flags, { ".txt": "table", ".json": "json", ".html": "html" }, "table");
  await checkOutput(flags.out, [goldPath, predictionsPath ?? [], flags.examples ?? [], flags.schema].flat());
  const idle = (["examples", "deep", "extractors", "folds", "given"] as const).find(
    (flag) => flags[flag] !== undefined,
  );
  if (predictionsPath && idle && !curve)
    throw new AdduceError(
      "bad-usage",
      `--${idle} is for cross-validation. Leave it out, or leave out the predictions.`,
    );

  // Every fold would give the same warnings, so they are shown once, with the figures.
  const warned = new Set<string>();
  const plan = await planLearning({ ...learnOptionsOf(flags), onWarning: (message) => warned.add(message) });
  const gold = await readExamples([goldPath], plan.schema);
  if (!predictionsPath || curve) checkUnseen(gold, plan);
  const [learner, foldOptions] = [planLearner(plan, { top, given }), { folds, onProgress: showProgress }];
  const { pairs, warnings } = predictionsPath
    ? pairRecords(gold, await readPredictions(predictionsPath))
    : { pairs: await crossValidate(gold, learner, foldOptions), warnings: [] };
  const points = curve ? await learningCurve(gold, plan.schema, learner, foldOptions) : undefined;
  const evaluation = {
    ...evaluate(pairs, plan.schema, { top, threshold, warnings: [...warnings, ...warned] }),
    learningCurve: points,
  };
  await writeOutput(flags.out, [WRITERS[format](evaluation)]);
}
