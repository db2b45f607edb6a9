import type { Variable } from "../../core/schema.js";
import type { Extractor } from "../extractor.js";
import { findKeywords } from "../search/find-keywords.js";
import { isYes, isYesOrNo } from "../search/wording.js";

const CONFIDENCE = 0.1;

/** Proposes a value wherever one of its keywords stands. A yes/no variable's plain list of keywords points to `yes`. */
export function keywordExtractor(variables: readonly Variable[]): Extractor {
  const served = variables
    .map((variable) => ({
      ...variable,
      values: variable.values.map((choice) =>
        isYesOrNo(variable) && isYes(choice)
          ? { ...choice, keywords: [...choice.keywords, ...variable.keywords] }
          : choice,
      ),
    }))
    .filter(({ values }) => values.some(({ keywords }) => keywords.length > 0));
  return {
    name: "keywords",
    thresholds: new Map(served.map(({ name }) => [name, CONFIDENCE])),
    propose(reading) {
      const candidates = served.flatMap((variable) =>
        [...findKeywords(reading, variable)].flatMap(([index, values]) =>
          [...values].map((value) => ({
            ...reading.placeOf(variable, reading.passages[index]!),
            value,
            confidence: CONFIDENCE,
          })),
        ),
      );
      return Promise.resolve({ candidates });
    },
  };
}
