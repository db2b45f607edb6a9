import type { Observation } from "../../core/calibrate.js";
import { OPTIONS_PER_VALUE } from "../../extractors/learnt/learnt-variables-extractor.js";
import { type Option, optionsOf, type VariableHead } from "../../extractors/learnt/variable-head.js";
import type { Service } from "../../models/workers/service.js";
import { type Corpus, fitHead, namingTerms } from "./fit-head.js";
import { type LabelledSlot, supportOf } from "./label-slot.js";

/** An option that a head gave in a slot that it had not learnt from. `right` is absent where the example does not say. */
export type Trial = Omit<Observation, "right"> & { slot: number; index: number; value: number; right?: boolean };

export interface HeadRequest {
  slots: LabelledSlot[];
  valueCount: number;
  multiple: boolean;
}

const FOLDS = 4;

/** Where values are mostly coded without evidence, the value is all that anyone checks, and a repeat adds nothing. */
function truthOf(
  slot: LabelledSlot,
  { entry, value, rank }: Option,
  valueCount: number,
  isByValue: boolean,
): boolean | undefined {
  const isGuessed = [...slot.judged.values()].some((judgement) => judgement.isGuessed);
  if (slot.stated.length > 0 && valueCount > 0 && (isByValue || isGuessed))
    return rank === 0 && slot.stated.includes(value);
  const judgement = slot.judged.get(entry.index);
  if (judgement) return supportOf(judgement, value, Math.max(valueCount, 1));
  if (slot.isExhaustive || isGuessed) return false;
  return slot.stated.length === 0 || slot.stated.includes(value) ? undefined : false;
}

/** Fits one variable's head, and tries heads fitted to the other folds on each slot. */
const headService: Service<Corpus, HeadRequest, { head: VariableHead; trials: Trial[] }> = {
  module: "learning/variables/head-service.js",
  open: (corpus) =>
    Promise.resolve({
      async call({ slots, valueCount, multiple }) {
        const terms = namingTerms(slots);
        const stated = slots.filter((slot) => slot.stated.length > 0);
        const isByValue =
          stated.filter(({ judged }) => [...judged.values()].some(({ isGuessed }) => isGuessed)).length >
          stated.length / 2;
        const documents = new Map(
          [...new Set(slots.map(({ document }) => document))].map((document, place) => [document, place % FOLDS]),
        );
        const trials: Trial[] = [];
        for (let fold = 0; fold < Math.min(FOLDS, documents.size) && documents.size > 1; fold++) {
          const head = await fitHead(
            slots.filter(({ document }) => documents.get(document) !== fold),
            corpus,
            terms,
            valueCount,
          );
          for (const [place, slot] of slots.entries()) {
            if (documents.get(slot.document) !== fold) continue;
            for (const option of optionsOf(head, slot, corpus.rows[slot.document]!, multiple, OPTIONS_PER_VALUE)) {
              const { entry, value, signals } = option;
              trials.push({
                slot: place,
                index: entry.index,
                value,
                signals,
                right: truthOf(slot, option, valueCount, isByValue),
              });
            }
          }
        }
        return { head: await fitHead(slots, corpus, terms, valueCount), trials };
      },
      close: () => Promise.resolve(),
    }),
};
export default headService;
