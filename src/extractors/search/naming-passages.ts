import { spokenName, type Variable } from "../../core/schema.js";
import type { Reading } from "../reading.js";
import { passageTerms } from "./find-keywords.js";
import { termsOf } from "./terms.js";
import { isYesOrNo } from "./wording.js";

/** A passage's terms, with each value's name or keyword replaced by the value's index. */
export type Masked = (string | number)[];

function mask(terms: readonly string[], names: readonly { value: number; terms: string[] }[]): Masked {
  const masked: Masked = [];
  for (let place = 0; place < terms.length;) {
    const name = names.find((own) => own.terms.every((term, step) => terms[place + step] === term));
    masked.push(name?.value ?? terms[place]!);
    place += name?.terms.length ?? 1;
  }
  return masked;
}

/** The passages that name any of the variable's values, by index. Yes and no are not named. */
export function namingPassages(reading: Reading, variable: Variable): Map<number, Masked> {
  return reading.once(`naming ${variable.name}`, () => {
    const names = (isYesOrNo(variable) ? [] : variable.values)
      .flatMap(({ name, keywords }, value) =>
        [spokenName(name), ...keywords].map((phrase) => ({ value, terms: termsOf(phrase) })),
      )
      .filter(({ terms }) => terms.length > 0)
      .sort((a, b) => b.terms.length - a.terms.length);
    const masked = names.length > 0 ? passageTerms(reading).map((terms) => mask(terms, names)) : [];
    return new Map([...masked.entries()].filter(([, terms]) => terms.some((term) => typeof term === "number")));
  });
}
