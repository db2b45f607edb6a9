import { roundConfidence, sigmoid } from "../../core/numbers.js";
import type { Document } from "../../core/record.js";
import type { Range } from "../../core/span.js";
import { plainText } from "../../core/words.js";
import { splitSentences } from "../../documents/split/split-sentences.js";
import { type Linear, type Row, scoreRow } from "../learnt/linear.js";
import { termRow, type Vocabulary } from "../learnt/vocabulary.js";
import { termsOf } from "../search/terms.js";

/** Tells from a sentence's words alone, with no model, which event types it holds. */
export interface Router {
  vocabulary: Vocabulary;
  types: { name: string; model: Linear }[];
}

export interface Route<Type extends string = string> extends Range {
  /** For each event type that has examples, the probability that the sentence holds such an event. */
  events: Partial<Record<Type, number>>;
}

export function sentenceTerms(document: Document): (Range & { terms: string[] })[] {
  return splitSentences(document).map(({ start, end }) => ({
    start,
    end,
    terms: termsOf(plainText(document.text.slice(start, end))),
  }));
}

export function route({ vocabulary, types }: Router, document: Document): Route[] {
  return sentenceTerms(document).map(({ start, end, terms }) => {
    const row = presenceRow(vocabulary, terms);
    return {
      start,
      end,
      events: Object.fromEntries(
        types.map(({ name, model }) => [name, roundConfidence(sigmoid(scoreRow(model, row)))]),
      ),
    };
  });
}

/** One telling word marks an event however long the sentence, so features are not scaled by its length. */
export function presenceRow(vocabulary: Vocabulary, terms: readonly string[]): Row {
  const { ids } = termRow(vocabulary, terms);
  return { ids, values: ids.map(() => 1) };
}
