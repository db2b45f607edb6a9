import { dot, mean } from "../../core/numbers.js";
import { type Linear, scoreRow } from "../../extractors/learnt/linear.js";
import { gistOf } from "../../extractors/structure/familiarity.js";
import { fitLinear } from "../training/fit-linear.js";
import type { EncodedExamples } from "./fold-service.js";
import { isCompleteFor } from "./span-lessons.js";

/** Shorter texts with nothing to find are mostly headings, which say nothing of a genre. */
const LEAST_WORDS = 20;
const LEAST_FOREIGN_TEXTS = 10;
/** A genre that no example shows scores near zero, so the line is drawn this far towards the texts with findings. */
const MARGIN = 1 / 3;

/** Tells the kind of text that has findings from the kind that has none. It needs examples of both. */
export async function learnFamiliarity({ texts, vectors, layout }: EncodedExamples): Promise<Linear | undefined> {
  const { shift, gain, width, types } = layout;
  const isForeign = texts.map(
    (text) =>
      text.nodes.length === 0 && text.words.length >= LEAST_WORDS && types.every((type) => isCompleteFor(text, type)),
  );
  if (isForeign.filter(Boolean).length < LEAST_FOREIGN_TEXTS) return undefined;
  const samples = texts.flatMap(({ nodes }, text) =>
    (nodes.length > 0 || isForeign[text] ? vectors[text]! : []).map((window) => {
      const embedding = gistOf(window).map((value, column) => (value + shift[column]!) * gain[column]!);
      return { row: { ids: [], values: [], embedding }, isPositive: !isForeign[text] };
    }),
  );
  const foreignShare = samples.filter(({ isPositive }) => !isPositive).length / samples.length;
  const balanced = samples.map((sample) => ({
    ...sample,
    weight: 0.5 / (sample.isPositive ? 1 - foreignShare : foreignShare),
  }));
  const model = await fitLinear(balanced, {
    sparseSize: 0,
    denseSize: width,
    variance: 0.1,
    denseShare: 1,
    biasShare: 10,
  });
  const usual = mean(samples.filter(({ isPositive }) => isPositive).map(({ row }) => scoreRow(model, row)));
  const onRaw = model.dense.map((weight, column) => weight * gain[column]!);
  return { ...model, dense: onRaw, bias: model.bias + dot(onRaw, shift) - MARGIN * usual };
}
