import { dot, mean } from "../../core/numbers.js";
import { type Linear, scoreRow } from "../../extractors/learnt/linear.js";
import { gistOf } from "../../extractors/structure/familiarity.js";
import { fitLinear } from "../training/fit-linear.js";
import type { EncodedExamples } from "./fold-service.js";

const LEAST_UNRELATED_TEXTS = 10;
/** A genre that no example shows scores near zero, so the line is drawn this far towards the texts with findings. */
const MARGIN = 1 / 3;

/**
 * Tells the kind of document that has findings from the examples that are marked `unrelated`. An example that merely has
 * nothing to find must not count: a report with one finding reads mostly like those.
 */
export async function learnFamiliarity({ texts, vectors, layout }: EncodedExamples): Promise<Linear | undefined> {
  const { shift, gain, width } = layout;
  if (texts.filter(({ isUnrelated }) => isUnrelated).length < LEAST_UNRELATED_TEXTS) return undefined;
  const samples = texts.flatMap(({ nodes, isUnrelated }, text) =>
    (nodes.length > 0 || isUnrelated ? vectors[text]! : []).map((window) => {
      const embedding = gistOf(window).map((value, column) => (value + shift[column]!) * gain[column]!);
      return { row: { ids: [], values: [], embedding }, isPositive: !isUnrelated };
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
