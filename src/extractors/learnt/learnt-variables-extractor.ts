import { calibrate } from "../../core/calibrate.js";
import type { Variable } from "../../core/schema.js";
import type { Transformer } from "../../models/transformer/transformer.js";
import type { Candidate, Extractor } from "../extractor.js";
import type { Reading } from "../reading.js";
import type { PassageSearch } from "../search/passage-search.js";
import { answerValues } from "../variables/answer-values.js";
import { passageRows, slotsOf } from "./slots.js";
import { blendSignals, tunedSupport } from "./tuned-support.js";
import { optionsOf, type VariablesModel } from "./variable-head.js";

export const OPTIONS_PER_VALUE = 3;

/** `qa` finds the values of number, date and text variables. `nli` is the tuned model, if there is one. */
export function learntVariablesExtractor(
  variables: readonly Variable[],
  model: VariablesModel,
  { search, qa, nli }: { search: PassageSearch; qa?: Transformer; nli?: Transformer },
): Extractor {
  async function propose(reading: Reading, variable: Variable): Promise<Candidate[]> {
    const { head, weights } = model.variables.find(({ name }) => name === variable.name)!;
    const rows = await reading.once(model, () => passageRows(search, reading, model.vocabulary));
    const count = Math.max(OPTIONS_PER_VALUE, reading.options.top ?? 0);
    const options = (await slotsOf(search, reading, variable))
      .flatMap((slot) => optionsOf(head, slot, rows, variable.multiple, count))
      .map(({ entry: { index }, value, signals }) => ({
        index,
        value,
        passage: reading.passages[index]!,
        confidence: calibrate(weights, signals),
      }));

    if (variable.type !== "category") {
      const found = await answerValues(
        qa!,
        reading,
        variable,
        options.map(({ passage }) => passage),
      );
      // The head has already judged that the passage holds the value, so the QA model's doubt counts for less.
      return found.flatMap((answer, place) =>
        answer ? { ...answer, confidence: options[place]!.confidence * Math.sqrt(answer.confidence) } : [],
      );
    }
    const supports = nli && (await tunedSupport(nli, reading, variable, options));
    return options.map(({ value, passage, confidence }, place) => ({
      ...reading.placeOf(variable, passage),
      value: variable.values[value]!.name,
      confidence: supports ? calibrate(model.blend!, blendSignals(confidence, supports[place]!)) : confidence,
    }));
  }

  return {
    name: "learnt",
    thresholds: new Map(variables.map(({ name }) => [name, model.threshold])),
    propose: async (reading) => ({
      candidates: (await Promise.all(variables.map((variable) => propose(reading, variable)))).flat(),
    }),
  };
}
