import type { Variable } from "../../core/schema.js";
import type { Reading } from "../reading.js";
import { termsOf } from "./terms.js";

export function passageTerms(reading: Reading): string[][] {
  return reading.once(passageTerms, () => reading.passages.map((passage) => termsOf(reading.textOf(passage))));
}

function delimited(terms: readonly string[]): string {
  return terms.map((term) => `<${term}>`).join("");
}

/**
 * For each passage that holds one of the variable's keywords, in any inflection, the values that they point to.
 * A phrase takes its words from any shorter one, so "no remorse" is not also "remorse".
 */
export function findKeywords(reading: Reading, variable: Variable): Map<number, Set<string>> {
  const phrases = [{ name: undefined, keywords: variable.keywords }, ...variable.values]
    .flatMap(({ name, keywords }) => keywords.map((keyword) => ({ value: name, phrase: delimited(termsOf(keyword)) })))
    .filter(({ phrase }) => phrase !== "")
    .sort((a, b) => b.phrase.length - a.phrase.length);
  const hits = new Map<number, Set<string>>();
  if (phrases.length === 0) return hits;
  for (const [index, terms] of passageTerms(reading).entries()) {
    let rest = delimited(terms);
    const taken = new Set<string>();
    for (const { phrase, value } of phrases) {
      if (!rest.includes(phrase) && !taken.has(phrase)) continue;
      rest = rest.replaceAll(phrase, "|");
      taken.add(phrase);
      hits.set(index, hits.get(index) ?? new Set());
      if (value !== undefined) hits.get(index)!.add(value);
    }
  }
  return hits;
}
