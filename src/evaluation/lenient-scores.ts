import type { Estimator } from "../core/metrics/bootstrap.js";
import type { Counts } from "../core/metrics/counts.js";
import {
  countDistinctStrings,
  countSameTexts,
  countSimilar,
  countSimilarLabels,
} from "../core/metrics/lenient-counts.js";
import type { Pair } from "../core/metrics/pair.js";
import type { Schema } from "../core/schema.js";
import type { LenientScores, Scores } from "./evaluation.js";
import { scoresOf } from "./scores.js";

/** `tooLong` lists the documents that the similarity scorer left out. */
export function lenientScores(
  pairs: readonly Pair[],
  schema: Schema,
  threshold: number,
  estimate: Estimator,
): { lenient: LenientScores; tooLong: string[] } {
  const pool = (all: (Counts | undefined)[]): Scores =>
    scoresOf(
      all.flatMap((counts, document) => (counts ? { ...counts, document } : [])),
      estimate,
    );
  const similar = pairs.map((pair) => countSimilar(pair, threshold));
  const scorers = {
    sameTexts: pool(pairs.map(countSameTexts)),
    distinctStrings: pool(pairs.map(countDistinctStrings)),
    similarStrings: pool(similar.map((counts) => counts?.strings)),
    ...(schema.events.length > 0 && { similarEvents: pool(similar.map((counts) => counts?.events)) }),
    ...(schema.entities.some(({ label }) => label) && { similarLabels: pool(pairs.map(countSimilarLabels)) }),
  };
  return {
    lenient: { threshold, scorers },
    tooLong: pairs.filter((_, index) => !similar[index]).map(({ gold }) => gold.id),
  };
}
