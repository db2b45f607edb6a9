import type { Variable } from "../../core/schema.js";
import { lengthOf } from "../../core/span.js";
import type { Reading } from "../reading.js";
import { findKeywords } from "./find-keywords.js";
import type { PassageSearch } from "./passage-search.js";

export interface Hit {
  /** The passage's index. */
  index: number;
  /** About 0.3 for a passage on another subject, and 0.6 or more for one that restates the query. */
  score: number;
  /** The score for each of the variable's queries. */
  scores: number[];
  /** How far the score lies below the best in its scope, as a negative number. */
  behind: number;
  /** How far it stands out from the ordinary passages of its scope. */
  ahead: number;
}

const WEIGHTS = { terms: 0.25, keyword: 0.05, length: 0.02 };
const RELEVANCE = { score: 4, behind: 10, ahead: 5, constant: -4.3 };
/** Shorter passages, headings above all, match a query more often than they answer it. */
const FULL_LENGTH = 300;
/** The rank of an ordinary passage, and what one scores where there are too few to tell. */
const ORDINARY = { rank: 5, score: 0.25 };

/** Every passage, best first, for each scope in which the variable is answered. `query` limits it to one of the variable's queries. */
export async function searchHits(
  search: PassageSearch,
  reading: Reading,
  variable: Variable,
  query?: number,
): Promise<Hit[][]> {
  const fits = await reading.once(`fits ${variable.name}`, () => search.fits(reading, variable));
  const keywords = findKeywords(reading, variable);
  return [...reading.scopes(variable).values()].map((scope) => {
    const scored = scope.map((index) => {
      const shortness = Math.log(Math.min(lengthOf(reading.passages[index]!) / FULL_LENGTH, 1));
      const prior = WEIGHTS.length * shortness + (keywords.has(index) ? WEIGHTS.keyword : 0);
      const scores = fits.map((own) => prior + own[index]!.tokens + WEIGHTS.terms * own[index]!.terms);
      return { index, scores, score: query === undefined ? Math.max(...scores) : scores[query]! };
    });
    scored.sort((a, b) => b.score - a.score);
    const ordinary = scored[ORDINARY.rank]?.score ?? Math.min(ORDINARY.score, scored.at(-1)!.score);
    return scored.map((hit) => ({ ...hit, behind: hit.score - scored[0]!.score, ahead: hit.score - ordinary }));
  });
}

/** The log-odds that a passage answers the variable, by the search alone. */
export function relevanceOf({ score, behind, ahead }: Hit): number {
  return RELEVANCE.score * score + RELEVANCE.behind * behind + RELEVANCE.ahead * ahead + RELEVANCE.constant;
}
