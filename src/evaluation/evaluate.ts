import { AdduceError } from "../core/errors.js";
import { findingsOf, nameOf } from "../core/examples/keep-judged.js";
import { bootstrap } from "../core/metrics/bootstrap.js";
import { isComplete, type Pair, standing } from "../core/metrics/pair.js";
import { DEFAULT_SIMILARITY } from "../core/metrics/score-by-similarity.js";
import type { Slot } from "../core/metrics/slots.js";
import { itemsOf, type Schema } from "../core/schema.js";
import { candidateScores } from "./candidate-scores.js";
import { confidenceScores, withConfidence } from "./confidence-scores.js";
import { errorsInContext } from "./errors-in-context.js";
import type { Evaluation } from "./evaluation.js";
import { lenientScores } from "./lenient-scores.js";
import { matchPairs } from "./match-pairs.js";
import { strictScores } from "./scores.js";
import { warnAbout } from "./warn-about.js";

const MOST_CANDIDATES = 100;
const FEW_DOCUMENTS = 10;

export interface EvaluateOptions {
  /** The similarity, from 0 to 1, at which the lenient scorer accepts a string or an event. Default 0.7. */
  threshold?: number;
  /** Recall is given for the best 1 to `top` candidates. Default 3. */
  top?: number;
  /** From `pairRecords`, to be shown with the figures. */
  warnings?: readonly string[];
}

function check(pairs: readonly Pair[], threshold: number, top: number): void {
  if (pairs.length === 0)
    throw new AdduceError("bad-examples", "There are no gold records to score against. Give at least one.");
  if (!(threshold >= 0 && threshold <= 1)) {
    throw new AdduceError("bad-usage", `threshold is ${threshold}. Give a similarity from 0 to 1, such as 0.7.`);
  }
  if (!Number.isInteger(top) || top < 1 || top > MOST_CANDIDATES) {
    throw new AdduceError("bad-usage", `top is ${top}. Give a whole number from 1 to ${MOST_CANDIDATES}.`);
  }
}

function caveats(pairs: readonly Pair[], slots: readonly Slot[][], schema: Schema): string[] {
  const known = new Set(itemsOf(schema).map(({ name }) => name));
  const [unknown, unscored] = [new Set<string>(), new Set<string>()];
  for (const [document, { gold, predicted }] of pairs.entries()) {
    const slotted = new Set(slots[document]!.map(({ variable }) => variable.name));
    for (const name of new Set(standing(findingsOf(predicted)).map(nameOf))) {
      if (!known.has(name)) unknown.add(name);
      else if (!isComplete(gold, name) && !slotted.has(name)) unscored.add(name);
    }
  }
  const failed = pairs.filter(({ predicted }) => predicted.problems?.length).map(({ gold }) => gold.id);
  return [
    ...warnAbout([...unknown], "Predicted, but not in the schema"),
    ...warnAbout([...unscored], 'Predicted in records that are not "complete" for them, and not scored there'),
    ...warnAbout(failed, "Extraction reported problems, which may lower recall"),
    ...(pairs.length < FEW_DOCUMENTS
      ? [`With fewer than ${FEW_DOCUMENTS} documents, the intervals are too narrow to trust.`]
      : []),
  ];
}

/**
 * Every figure that applies to the schema, and every strict error. The same input always gives the same result.
 *
 * @example evaluate(pairRecords(gold, predictions).pairs, schema).strict.mentions?.f1; // { value, low, high }
 */
export function evaluate(pairs: readonly Pair[], schema: Schema, options: EvaluateOptions = {}): Evaluation {
  const { threshold = DEFAULT_SIMILARITY, top = 3, warnings = [] } = options;
  check(pairs, threshold, top);
  const estimate = bootstrap(pairs.length);
  const { matched, slots } = matchPairs(pairs, schema);
  const { lenient, tooLong = [] } = schema.entities.length > 0 ? lenientScores(pairs, schema, threshold, estimate) : {};
  const confidence = matched.flatMap(({ kind, outcomes }) => {
    const predictions = withConfidence(outcomes.flat());
    const candidates = kind === "values" ? slots.flat().flatMap((slot) => slot.candidates) : predictions;
    return predictions.length > 0 ? [[kind, confidenceScores(predictions, candidates)] as const] : [];
  });
  return {
    schema: schema.name,
    documents: pairs.length,
    warnings: [
      ...warnings,
      ...caveats(pairs, slots, schema),
      ...warnAbout(tooLong, "Too many mentions to compare by similarity, so left out of those scores"),
    ],
    strict: Object.fromEntries(
      matched.map(({ kind, items, outcomes }) => [kind, strictScores(outcomes, items, estimate)]),
    ),
    ...(lenient && { lenient }),
    ...(schema.variables.length > 0 && { candidates: candidateScores(slots, top, estimate) }),
    confidence: Object.fromEntries(confidence),
    errors: pairs.flatMap(({ gold }, document) =>
      errorsInContext(
        gold,
        matched.map(({ kind, outcomes }) => [kind, outcomes[document]!]),
      ),
    ),
  };
}
