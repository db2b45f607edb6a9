import { groupBy } from "../core/lists.js";
import type { Estimator } from "../core/metrics/bootstrap.js";
import { type Counts, f1Of, sumCounts } from "../core/metrics/counts.js";
import { countOutcomes, type Outcome } from "../core/metrics/outcome.js";
import { mean } from "../core/numbers.js";
import type { SchemaItem } from "../core/schema.js";
import type { Scores, StrictScores } from "./evaluation.js";

export interface DocumentCounts extends Counts {
  document: number;
}

export function scoresOf(rows: readonly DocumentCounts[], estimate: Estimator): Scores {
  return {
    ...sumCounts(rows),
    precision: estimate(rows.map(({ document, right, predicted }) => [document, right, predicted])),
    recall: estimate(rows.map(({ document, right, gold }) => [document, right, gold])),
    f1: estimate(rows.map(({ document, right, predicted, gold }) => [document, 2 * right, predicted + gold])),
  };
}

/** `outcomes` has a list for each document. A type that the schema lacks comes last. */
export function strictScores(
  outcomes: readonly Outcome[][],
  items: readonly SchemaItem[],
  estimate: Estimator,
): StrictScores {
  const rows = outcomes.flatMap((list, document) =>
    Array.from(
      groupBy(list, ({ type }) => type),
      ([type, same]) => ({ type, document, ...countOutcomes(same) }),
    ),
  );
  const byType = groupBy(rows, ({ type }) => type);
  const types = [...new Set([...items.map(({ name }) => name), ...byType.keys()])]
    .filter((name) => byType.has(name))
    .map((name) => ({ name, ...scoresOf(byType.get(name)!, estimate) }));
  const pooled = outcomes.map((list, document) => ({ document, ...countOutcomes(list) }));
  return { ...scoresOf(pooled, estimate), macroF1: mean(types.map(f1Of)), types };
}
