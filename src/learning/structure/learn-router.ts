import { groupBy } from "../../core/lists.js";
import { logit } from "../../core/numbers.js";
import type { DocumentRecord, Event } from "../../core/record.js";
import { overlapping } from "../../core/span.js";
import { learnVocabulary } from "../../extractors/learnt/vocabulary.js";
import { listCounts, termsOf } from "../../extractors/search/terms.js";
import { presenceRow, type Router, sentenceTerms } from "../../extractors/structure/router.js";
import { fitLinear } from "../training/fit-linear.js";
import { UNLISTED_WEIGHT } from "./span-lessons.js";

/** How much more a weight may grow for a term that the type's triggers use. */
const TRIGGER_EMPHASIS = 10;

function triggered({ events = [] }: DocumentRecord): Event[] {
  return events.filter(({ verdict, trigger }) => verdict === "accepted" && trigger);
}

/** Every accepted event has a trigger by now. */
export async function learnRouter(records: readonly DocumentRecord[]): Promise<Router> {
  const sentences = records.flatMap((record) => {
    const own = sentenceTerms(record).map((sentence) => ({ ...sentence, record, types: new Set<string>() }));
    for (const { type, trigger } of triggered(record))
      for (const sentence of overlapping(own, trigger!)) sentence.types.add(type);
    return own;
  });
  const vocabulary = learnVocabulary(sentences.map(({ terms }) => terms));
  const rows = sentences.map(({ terms }) => presenceRow(vocabulary, terms));
  const accepted = records.flatMap(triggered);
  const everywhere = listCounts(rows.map(({ ids }) => ids));
  const types = [];
  for (const [name, events] of groupBy(accepted, ({ type }) => type)) {
    const inTriggers = listCounts(events.map(({ trigger }) => presenceRow(vocabulary, termsOf(trigger!.quote)).ids));
    const emphasis = (id: number): number =>
      1 + (TRIGGER_EMPHASIS * (inTriggers.get(id) ?? 0)) / (everywhere.get(id)! + 1);
    const offset = logit(events.length / (sentences.length + events.length));
    const samples = sentences.map(({ record, types: held }, place) => {
      const isPositive = held.has(name);
      const { ids } = rows[place]!;
      return {
        row: { ids, values: ids.map(emphasis) },
        isPositive,
        offset,
        weight: isPositive || record.complete!.includes(name) ? 1 : UNLISTED_WEIGHT,
      };
    });
    const { sparse, dense, bias } = await fitLinear(samples, {
      sparseSize: vocabulary.terms.length,
      variance: 0.5,
      biasShare: 3,
    });
    types.push({
      name,
      model: { sparse: sparse.map((weight, id) => weight * emphasis(id)), dense, bias: bias + offset },
    });
  }
  return { vocabulary, types };
}
