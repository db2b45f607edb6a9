import { onceFor } from "../../core/once-for.js";
import { listCounts } from "../search/terms.js";
import type { Row } from "./linear.js";

/** The words and word pairs that a linear model knows, each with its inverse document frequency. */
export interface Vocabulary {
  terms: string[];
  rarities: Float32Array;
}

/** With this many texts, a term that only one of them has is noise, and most of the model's size. */
const PLENTY = 1000;

function withPairs(terms: readonly string[]): Set<string> {
  return new Set([...terms, ...terms.slice(1).map((term, index) => `${terms[index]} ${term}`)]);
}

export function learnVocabulary(texts: readonly (readonly string[])[]): Vocabulary {
  // In the order of their first use, the word pairs would spell out the examples.
  const counts = [...listCounts(texts.map(withPairs))]
    .filter(([, count]) => count > 1 || texts.length < PLENTY)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    terms: counts.map(([term]) => term),
    rarities: Float32Array.from(counts, ([, count]) => 1 + Math.log((1 + texts.length) / (1 + count))),
  };
}

export const indexOf = onceFor((terms: readonly string[]) => new Map(terms.map((term, id) => [term, id])));

/** A text's tf-idf features, of unit length. A term counts once however often it occurs. */
export function termRow(vocabulary: Vocabulary, terms: readonly string[]): Row {
  const index = indexOf(vocabulary.terms);
  const ids = [...withPairs(terms)].flatMap((term) => index.get(term) ?? []);
  const rarities = ids.map((id) => vocabulary.rarities[id]!);
  const length = Math.hypot(...rarities);
  return { ids, values: rarities.map((rarity) => rarity / length) };
}
