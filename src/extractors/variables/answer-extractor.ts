import { sigmoid } from "../../core/numbers.js";
import type { Variable } from "../../core/schema.js";
import { readValue } from "../../core/values/read-value.js";
import type { Transformer } from "../../models/transformer/transformer.js";
import type { Candidate, Extractor } from "../extractor.js";
import type { Reading } from "../reading.js";
import type { PassageSearch } from "../search/passage-search.js";
import { type Hit, relevanceOf, searchHits } from "../search/search-hits.js";
import { answerValues } from "./answer-values.js";
import { UNLEARNT_THRESHOLD } from "./nli-extractor.js";

const SHORTLIST = 6;

/** The first hits that could hold a value of the variable's type, each with its distance from the best of them. */
function withValueOfType<T extends Hit>(reading: Reading, variable: Variable, hits: readonly T[]): T[] {
  const kept: T[] = [];
  for (const hit of hits) {
    if (kept.length >= Math.max(SHORTLIST, reading.options.top ?? 0)) break;
    if (readValue(variable, reading.textOf(reading.passages[hit.index]!)).length > 0)
      kept.push({ ...hit, behind: hit.score - (kept[0] ?? hit).score });
  }
  return kept;
}

/** For numbers, dates and text: search finds a few passages, and the QA model finds the value in them. */
export function answerExtractor(variables: readonly Variable[], search: PassageSearch, qa: Transformer): Extractor {
  async function ask(reading: Reading, variable: Variable): Promise<Candidate[]> {
    const hits = (await searchHits(search, reading, variable)).flatMap((scope) =>
      withValueOfType(reading, variable, scope),
    );
    const found = await answerValues(
      qa,
      reading,
      variable,
      hits.map(({ index }) => reading.passages[index]!),
    );
    return found.flatMap((candidate, place) => {
      if (!candidate) return [];
      // A passage that states a name or a date often shares no word with the question, so a sure answer counts for much.
      const relevance = sigmoid(relevanceOf(hits[place]!) + 4 * candidate.confidence ** 2 - 0.5);
      return { ...candidate, confidence: relevance * Math.sqrt(candidate.confidence) };
    });
  }

  return {
    name: "qa",
    thresholds: new Map(variables.map(({ name }) => [name, UNLEARNT_THRESHOLD])),
    propose: async (reading) => ({
      candidates: (await Promise.all(variables.map((variable) => ask(reading, variable)))).flat(),
    }),
  };
}
