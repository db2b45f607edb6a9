import type { Pair } from "../core/metrics/pair.js";
import type { DocumentRecord } from "../core/record.js";
import { documentCounter, type FoldOptions, type Learner, runFolds, splitFolds } from "./folds.js";

/**
 * Each record, in the given order, with its prediction from an extractor that learnt from the other folds.
 *
 * @example evaluate(await crossValidate(examples, learner, { folds: 5 }), schema);
 */
export async function crossValidate(
  records: readonly DocumentRecord[],
  learner: Learner,
  options: FoldOptions = {},
): Promise<Pair[]> {
  const folds = splitFolds(records, options);
  const pairs = await runFolds(folds, learner, documentCounter("Cross-validating", records.length, options.onProgress));
  const byGold = new Map(pairs.map((pair) => [pair.gold, pair]));
  return records.map((record) => byGold.get(record)!);
}
