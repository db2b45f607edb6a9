import { fitCalibration, logLoss } from "../../core/calibrate.js";
import { groupBy } from "../../core/lists.js";
import { total } from "../../core/numbers.js";
import { seededRandom, shuffled } from "../../core/random.js";
import type { Variable } from "../../core/schema.js";
import { BLEND_PRIOR, blendSignals, tunedSupport } from "../../extractors/learnt/tuned-support.js";
import type { Reading } from "../../extractors/reading.js";
import { assertedValues, statementOf } from "../../extractors/search/wording.js";
import type { ParameterValues } from "../../models/graph/parameters.js";
import { claimSequences, inferenceClasses } from "../../models/tasks/infer.js";
import type { Transformer } from "../../models/transformer/transformer.js";
import { allCores, remote, stopIdleWorkers } from "../../models/workers/pool.js";
import type { LearningContext } from "../learning-context.js";
import { reportShares } from "../training/report-shares.js";
import { oversampled, stratifiedSplit } from "../training/stratified-split.js";
import { type LabelledSlot, supportOf } from "../variables/label-slot.js";
import type { VariableTrials } from "../variables/learn-variables.js";
import nliService, { type ClassLesson } from "./nli-service.js";

/** One slot, with what the heads said of it when it was held out. */
interface Case {
  variable: Variable;
  reading: Reading;
  slot: LabelledSlot;
  trials: VariableTrials["trials"];
}

/** With fewer held-out passages, nothing could show that an adapter helps. */
const LEAST_HELD_OUT = 8;
/** The blend has one more weight than the heads alone, which would lower its loss a little by chance (Akaike 1974). */
const PRICE_OF_A_WEIGHT = 1;
/** A passage that nobody judged is taken as beside the point if the heads give it less than this. */
const DOUBTED = 0.15;
/** More would take far longer than five minutes. */
const MOST_CASES = 1200;

/** The judged passages, and those that the heads liked and the example rules out. */
async function lessonsOf(
  nli: Transformer,
  { variable, reading, slot, trials }: Case,
): Promise<(ClassLesson & { kind: string })[]> {
  const { entails, contradicts } = inferenceClasses(nli.recipe);
  const neutral = nli.recipe.architecture.labels.findIndex((_, label) => label !== entails && label !== contradicts);
  // Where the example is not exhaustive, only a passage that the heads doubt can be taken as beside the point.
  const chances = [...groupBy(trials, ({ index }) => index)].map(([index, own]) => ({
    index,
    chance: total(own.map(({ confidence }) => confidence)),
  }));
  const tempting = chances
    .filter(({ index, chance }) => !slot.judged.has(index) && (slot.isExhaustive || chance < DOUBTED))
    .sort((a, b) => b.chance - a.chance)
    .slice(0, 2);
  const claims = [...new Set([...slot.judged.keys(), ...tempting.map(({ index }) => index)])].flatMap((index) =>
    assertedValues(variable).flatMap((choice) => {
      const judgement = slot.judged.get(index);
      const support = judgement ? supportOf(judgement, variable.values.indexOf(choice), variable.values.length) : false;
      const isDenied = judgement?.isRelevant && !variable.multiple && contradicts >= 0;
      const claim = { premise: reading.inContext(reading.passages[index]!), statement: statementOf(variable, choice) };
      return support === undefined ? [] : { ...claim, label: support ? entails : isDenied ? contradicts : neutral };
    }),
  );
  const sequences = await claimSequences(nli, claims);
  return claims.flatMap(({ label, statement }, place) =>
    sequences[place]!.map((sequence) => ({ sequence, label, kind: `${label} ${statement}` })),
  );
}

/** Tunes the NLI model on four fifths of the examples. Gives nothing unless, on the rest, it adds to what the heads know. */
export async function tuneNli(
  all: readonly VariableTrials[],
  readings: readonly Reading[],
  { models, onProgress, onWarning }: LearningContext,
): Promise<{ adapter: ParameterValues; blend: number[] } | undefined> {
  const random = seededRandom(1);
  const cases = all
    .filter(({ variable }) => variable.type === "category")
    .flatMap(({ variable, slots, trials }) => {
      const bySlot = groupBy(trials, ({ slot }) => slot);
      return slots.map((slot, place): Case => ({
        variable,
        slot,
        reading: readings[slot.document]!,
        trials: bySlot.get(place) ?? [],
      }));
    });
  const split = stratifiedSplit(
    shuffled(cases, random).slice(0, MOST_CASES),
    ({ variable, slot }) => `${variable.name} ${slot.stated.join()}`,
    random,
  );
  const nli = await models.get("nli");
  const [kept, heldOut] = await Promise.all(
    [split.kept, split.heldOut].map(async (own) => (await Promise.all(own.map((one) => lessonsOf(nli, one)))).flat()),
  );
  if (heldOut!.length < LEAST_HELD_OUT) {
    onWarning?.("There are too few examples to hold some out, so the NLI model was not tuned.");
    return undefined;
  }
  stopIdleWorkers();
  const adapter = await remote(nliService, nli.recipe, allCores()).callAlone(
    { kept: oversampled(kept!, ({ kind }) => kind), heldOut: heldOut! },
    reportShares("Tuning the NLI model", 1, onProgress),
  );

  const tuned = await models.get("nli", adapter);
  const observing = split.heldOut.map(async ({ variable, reading, trials }) => {
    const known = trials.filter(({ right }) => right !== undefined);
    const supports = await tunedSupport(tuned, reading, variable, known);
    return known.map(({ confidence, right }, place) => ({
      signals: blendSignals(confidence, supports[place]!),
      right: right!,
    }));
  });
  const observations = (await Promise.all(observing)).flat();
  const blend = fitCalibration(observations, BLEND_PRIOR, 10);
  // The heads alone are refitted to the same passages, or the blend would win by that alone.
  const alone = observations.map(({ signals, right }) => ({ signals: signals.slice(0, 2), right }));
  if (logLoss(observations, blend) + PRICE_OF_A_WEIGHT < logLoss(alone, fitCalibration(alone, [0, 1])))
    return { adapter, blend };
  onWarning?.("The tuned NLI model did no better on held-out examples, so it was not kept.");
  return undefined;
}
