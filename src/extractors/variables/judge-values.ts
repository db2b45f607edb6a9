import type { Variable } from "../../core/schema.js";
import { infer } from "../../models/tasks/infer.js";
import type { Transformer } from "../../models/transformer/transformer.js";
import { assertedValues, statementOf } from "../search/wording.js";

/** For each premise, how strongly the NLI model finds that it supports each of the variable's values, in their order. */
export async function judgeValues(
  nli: Transformer,
  variable: Variable,
  premises: readonly string[],
): Promise<number[][]> {
  const asserted = assertedValues(variable);
  const claims = premises.flatMap((premise) =>
    asserted.map((choice) => ({ premise, statement: statementOf(variable, choice) })),
  );
  const inferences = await infer(nli, claims);
  return premises.map((_, index) => {
    const own = inferences.slice(index * asserted.length, (index + 1) * asserted.length);
    return variable.values.map((choice) => own[asserted.indexOf(choice)]?.entails ?? own[0]!.contradicts);
  });
}
