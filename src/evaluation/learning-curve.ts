import { AdduceError } from "../core/errors.js";
import { bootstrap } from "../core/metrics/bootstrap.js";
import type { DocumentRecord } from "../core/record.js";
import type { Schema } from "../core/schema.js";
import type { LearningPoint } from "./evaluation.js";
import { documentCounter, type FoldOptions, type Learner, runFolds, splitFolds } from "./folds.js";
import { matchPairs } from "./match-pairs.js";
import { strictScores } from "./scores.js";

export interface CurveOptions extends FoldOptions {
  /** How many records to learn from. Default: an eighth, a quarter, a half and all of what every fold can spare. */
  sizes?: readonly number[];
}

function sizesWithin(
  most: number,
  sizes: readonly number[] = [8, 4, 2, 1].map((part) => Math.ceil(most / part)),
): number[] {
  const unfit = sizes.find((size) => !Number.isInteger(size) || size < 1 || size > most);
  if (unfit !== undefined) {
    throw new AdduceError(
      "bad-usage",
      `Cannot learn from ${unfit} records, as the folds leave ${most}. Give sizes from 1 to ${most}.`,
    );
  }
  return [...new Set(sizes)].sort((a, b) => a - b);
}

/**
 * Strict F1 against the number of records learnt from. Every size is cross-validated on the same folds, and a larger
 * sample holds the smaller ones, so that points differ by the added records alone. It learns folds × sizes times.
 */
export async function learningCurve(
  records: readonly DocumentRecord[],
  schema: Schema,
  learner: Learner,
  options: CurveOptions = {},
): Promise<LearningPoint[]> {
  const folds = splitFolds(records, options);
  const sizes = sizesWithin(Math.min(...folds.map(({ train }) => train.length)), options.sizes);
  const onDocument = documentCounter("Tracing the learning curve", sizes.length * records.length, options.onProgress);
  const estimate = bootstrap(records.length);
  const points: LearningPoint[] = [];
  for (const examples of sizes) {
    const smaller = folds.map(({ train, test }) => ({ train: train.slice(0, examples), test }));
    const { matched } = matchPairs(await runFolds(smaller, learner, onDocument), schema);
    const f1 = matched.map(({ kind, items, outcomes }) => [kind, strictScores(outcomes, items, estimate).f1] as const);
    points.push({ examples, f1: Object.fromEntries(f1) });
  }
  return points;
}
