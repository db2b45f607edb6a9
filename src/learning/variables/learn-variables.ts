import { bestThreshold, calibrate, fitCalibration, type Observation } from "../../core/calibrate.js";
import { groupBy, maxBy } from "../../core/lists.js";
import { mapInOrder } from "../../core/map-in-order.js";
import type { OnProgress } from "../../core/progress.js";
import type { DocumentRecord } from "../../core/record.js";
import type { Variable } from "../../core/schema.js";
import { passageRows, slotsOf } from "../../extractors/learnt/slots.js";
import { SIGNAL_PRIOR, type VariablesModel } from "../../extractors/learnt/variable-head.js";
import { learnVocabulary } from "../../extractors/learnt/vocabulary.js";
import { Reading } from "../../extractors/reading.js";
import { passageTerms } from "../../extractors/search/find-keywords.js";
import type { PassageSearch } from "../../extractors/search/passage-search.js";
import { remote } from "../../models/workers/pool.js";
import { DOCUMENTS_AT_ONCE } from "../../pipeline/pipeline.js";
import { reportShares } from "../training/report-shares.js";
import headService, { type Trial } from "./head-service.js";
import { type LabelledSlot, labelSlot } from "./label-slot.js";

/** The examples with their passages embedded, which is the slow part of learning variables. */
export interface EncodedRecords {
  records: readonly DocumentRecord[];
  readings: Reading[];
}

/** One variable's slots, and what heads that had not seen them said of them. */
export interface VariableTrials {
  variable: Variable;
  slots: LabelledSlot[];
  trials: (Trial & { confidence: number })[];
}

/** How firmly a variable keeps to the calibration that all share. */
const OWN_FIRMNESS = 5;

export async function encodeRecords(
  records: readonly DocumentRecord[],
  search: PassageSearch,
  onProgress?: OnProgress,
): Promise<EncodedRecords> {
  const readings = records.map((record) => new Reading(record));
  const advance = reportShares("Reading the examples", records.length, onProgress);
  for await (const _ of mapInOrder(readings, DOCUMENTS_AT_ONCE, (reading) => search.passages(reading))) advance(1);
  return { records, readings };
}

function known(trials: readonly Trial[]): Observation[] {
  return trials.flatMap(({ signals, right }) => (right === undefined ? [] : { signals, right }));
}

/** A stated value teaches much more than a document that is silent. */
function trustIn(slots: readonly LabelledSlot[]): number {
  const lessons = slots.filter(({ stated }) => stated.length > 0).length + 0.1 * slots.length;
  return lessons / (lessons + 2);
}

/** The threshold with the best F1 for the first option of each slot. */
function thresholdFor(all: readonly VariableTrials[]): number {
  const firsts = all.flatMap(({ trials }) =>
    [...groupBy(trials, ({ slot }) => slot).values()].map((own) => maxBy(own, ({ confidence }) => confidence)!),
  );
  const items = firsts.flatMap(({ confidence, right }) => (right === undefined ? [] : { confidence, right }));
  const statedCount = all.flatMap(({ slots }) => slots.filter(({ stated }) => stated.length > 0)).length;
  return bestThreshold(items, (statedCount * items.length) / (firsts.length || 1));
}

export async function learnVariables(
  { records, readings }: EncodedRecords,
  variables: readonly Variable[],
  search: PassageSearch,
  onProgress?: OnProgress,
): Promise<{ model: VariablesModel; trials: VariableTrials[] }> {
  const vocabulary = learnVocabulary(readings.flatMap(passageTerms));
  const rows = await Promise.all(readings.map((reading) => passageRows(search, reading, vocabulary)));
  const workers = remote(headService, { rows, sparseSize: vocabulary.terms.length, denseSize: search.width });
  const advance = reportShares("Learning variables", variables.length, onProgress);
  const fit = async (variable: Variable) => {
    const slots: LabelledSlot[] = [];
    for (const [document, reading] of readings.entries()) {
      for (const slot of await slotsOf(search, reading, variable)) {
        const labelled = labelSlot(slot, reading, variable, records[document]!, document);
        if (labelled) slots.push(labelled);
      }
    }
    const result = await workers.call({ slots, valueCount: variable.values.length, multiple: variable.multiple });
    advance(1);
    return { variable, slots, ...result };
  };
  const fitted = [];
  try {
    for await (const result of mapInOrder(variables, DOCUMENTS_AT_ONCE, fit)) fitted.push(result);
  } finally {
    workers.release();
  }

  const shared = fitCalibration(known(fitted.flatMap(({ trials }) => trials)), SIGNAL_PRIOR);
  const learnt = fitted.map(({ variable, head, slots, trials }) => ({
    name: variable.name,
    head,
    weights: fitCalibration(known(trials), shared, OWN_FIRMNESS),
    trust: trustIn(slots),
  }));
  const trials = fitted.map(({ variable, slots, trials: own }, place) => ({
    variable,
    slots,
    trials: own.map((trial) => ({ ...trial, confidence: calibrate(learnt[place]!.weights, trial.signals) })),
  }));
  return { model: { vocabulary, variables: learnt, threshold: thresholdFor(trials) }, trials };
}
