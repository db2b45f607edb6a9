import { mean } from "../../core/numbers.js";
import type { Variable } from "../../core/schema.js";
import type { Reading } from "../reading.js";
import { findKeywords, passageTerms } from "../search/find-keywords.js";
import { namingPassages } from "../search/naming-passages.js";
import type { PassageSearch } from "../search/passage-search.js";
import { relevanceOf, searchHits } from "../search/search-hits.js";
import { isYes, isYesOrNo } from "../search/wording.js";
import type { Row } from "./linear.js";
import { namingFeatures } from "./naming-features.js";
import { termRow, type Vocabulary } from "./vocabulary.js";

/** What is known of a passage for one variable before any learning. */
export interface Entry {
  /** The passage's index. */
  index: number;
  /** The search's score, which unlike the prior does not depend on the other passages. */
  score: number;
  /** The log-odds that it is relevant, by the search. */
  prior: number;
  /** The log-odds of each value, by the schema's wording. A variable without fixed values has one. */
  leanings: number[];
  /** The values that it names. */
  names: number[];
}

/** One variable in one document, for one speaker. */
export interface Slot {
  speaker?: string;
  /** Best by the search first. */
  entries: Entry[];
  naming: Map<string, number>[];
}

const LEANINGS = { yes: 0.7, query: 8, keyword: 1 };

export async function slotsOf(search: PassageSearch, reading: Reading, variable: Variable): Promise<Slot[]> {
  const [keywords, naming] = [findKeywords(reading, variable), namingPassages(reading, variable)];
  const isBinary = isYesOrNo(variable);
  return (await searchHits(search, reading, variable)).map((hits) => {
    const { speaker } = reading.placeOf(variable, reading.passages[hits[0]!.index]!);
    const entries = hits.map((hit) => {
      const { index, score, scores } = hit;
      const leanings = variable.values.map((choice, value) => {
        const byWording = isBinary
          ? isYes(choice)
            ? LEANINGS.yes
            : -LEANINGS.yes
          : LEANINGS.query * (scores[value]! - mean(scores));
        return byWording + (keywords.get(index)?.has(choice.name) ? LEANINGS.keyword : 0);
      });
      const names = naming.get(index)?.filter((term) => typeof term === "number") ?? [];
      return { index, score, prior: relevanceOf(hit), leanings: leanings.length > 0 ? leanings : [0], names };
    });
    return { speaker, entries, naming: namingFeatures(reading, variable, speaker) };
  });
}

export async function passageRows(search: PassageSearch, reading: Reading, vocabulary: Vocabulary): Promise<Row[]> {
  const embedded = await search.passages(reading);
  return passageTerms(reading).map((terms, index) => ({
    ...termRow(vocabulary, terms),
    embedding: embedded[index]!.vector,
  }));
}
