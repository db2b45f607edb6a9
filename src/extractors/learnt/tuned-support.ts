import { logit } from "../../core/numbers.js";
import type { Variable } from "../../core/schema.js";
import type { Transformer } from "../../models/transformer/transformer.js";
import type { Reading } from "../reading.js";
import { judgeValues } from "../variables/judge-values.js";

export const BLEND_PRIOR = [0.3, 0.75, 0.3];

export function blendSignals(confidence: number, support: number): number[] {
  return [1, logit(confidence), Math.max(-7, logit(support))];
}

/** How strongly the tuned NLI model supports each of these values in its passage. */
export async function tunedSupport(
  nli: Transformer,
  reading: Reading,
  variable: Variable,
  options: readonly { index: number; value: number }[],
): Promise<number[]> {
  const passages = [...new Set(options.map(({ index }) => index))];
  const judged = await judgeValues(
    nli,
    variable,
    passages.map((index) => reading.inContext(reading.passages[index]!)),
  );
  return options.map(({ index, value }) => judged[passages.indexOf(index)]![value]!);
}
