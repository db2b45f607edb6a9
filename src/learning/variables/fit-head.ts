import { range } from "../../core/lists.js";
import { seededRandom, shuffled } from "../../core/random.js";
import type { Linear, Row } from "../../extractors/learnt/linear.js";
import type { Entry } from "../../extractors/learnt/slots.js";
import { namingRow, relevanceOffset, type VariableHead } from "../../extractors/learnt/variable-head.js";
import { listCounts } from "../../extractors/search/terms.js";
import { fitLinear, type Sample } from "../training/fit-linear.js";
import { type LabelledSlot, supportOf } from "./label-slot.js";

/** The features of every passage of every example. */
export interface Corpus {
  rows: Row[][];
  sparseSize: number;
  denseSize: number;
}

/** Of the passages that nobody judged, those that the search likes teach the most. A few others stand for the rest. */
const UNJUDGED = { hardest: 12, others: 5 };
/** A passage that was never shown is probably beside the point, and a guessed source probably the right one. */
const WEIGHTS = { unshown: 0.2, guessed: 0.4 };

/** The judged passages of a slot, and a sample of the others. */
function sampledEntries({ entries, judged, document }: LabelledSlot): Entry[] {
  const unjudged = entries.filter(({ index }) => !judged.has(index));
  const others = shuffled(unjudged.slice(UNJUDGED.hardest), seededRandom(document)).slice(0, UNJUDGED.others);
  return [...entries.filter(({ index }) => judged.has(index)), ...unjudged.slice(0, UNJUDGED.hardest), ...others];
}

function fitRelevance(slots: readonly LabelledSlot[], { rows, ...sizes }: Corpus): Promise<Linear> {
  const samples = slots.flatMap((slot) =>
    sampledEntries(slot).map((entry): Sample => {
      const judgement = slot.judged.get(entry.index);
      const weight = judgement ? (judgement.isGuessed ? WEIGHTS.guessed : 1) : slot.isExhaustive ? 1 : WEIGHTS.unshown;
      return {
        row: rows[slot.document]![entry.index]!,
        isPositive: judgement?.isRelevant ?? false,
        weight,
        offset: relevanceOffset(entry),
      };
    }),
  );
  return fitLinear(samples, { ...sizes, variance: 20, denseShare: 1, biasShare: 0.2 });
}

function fitValue(
  slots: readonly LabelledSlot[],
  { rows, ...sizes }: Corpus,
  value: number,
  valueCount: number,
): Promise<Linear> {
  const samples = slots.flatMap(({ entries, judged, document }) =>
    entries.flatMap(({ index, leanings }): Sample[] => {
      const judgement = judged.get(index);
      const isPositive = judgement?.isRelevant ? supportOf(judgement, value, valueCount) : undefined;
      if (isPositive === undefined) return [];
      return [
        {
          row: rows[document]![index]!,
          isPositive,
          weight: judgement!.isGuessed ? WEIGHTS.guessed : 1,
          offset: leanings[value]!,
        },
      ];
    }),
  );
  return fitLinear(samples, { ...sizes, variance: 20, denseShare: 0.3, biasShare: 0.02 });
}

/** The features that more than one slot has. */
export function namingTerms(slots: readonly LabelledSlot[]): string[] {
  const counts = listCounts<string>(slots.map(({ naming }) => naming[0]?.keys() ?? []));
  return [...counts.keys()].filter((name) => counts.get(name)! > 1).sort();
}

function fitNaming(slots: readonly LabelledSlot[], terms: string[], valueCount: number): Promise<Linear> {
  const samples = slots
    .filter(({ stated }) => stated.length > 0 && terms.length > 0)
    .flatMap(({ naming, stated }) =>
      naming.map((features, value) => ({
        row: namingRow(terms, features),
        isPositive: stated.includes(value),
        offset: -Math.log(valueCount - 1 || 1),
      })),
    );
  return fitLinear(samples, { sparseSize: terms.length, variance: 1, biasShare: 0 });
}

export async function fitHead(
  slots: readonly LabelledSlot[],
  corpus: Corpus,
  terms: string[],
  valueCount: number,
): Promise<VariableHead> {
  return {
    relevance: await fitRelevance(slots, corpus),
    values: await Promise.all(range(valueCount).map((value) => fitValue(slots, corpus, value, valueCount))),
    naming: { terms, model: await fitNaming(slots, terms, valueCount) },
  };
}
