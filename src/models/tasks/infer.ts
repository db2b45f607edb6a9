import { AdduceError } from "../../core/errors.js";
import { maxBy, packRuns } from "../../core/lists.js";
import { softmaxOf } from "../../core/numbers.js";
import type { Recipe } from "../transformer/compile-transformer.js";
import type { Sequence } from "../transformer/tokenizer.js";
import type { Transformer } from "../transformer/transformer.js";
import { roomBeside } from "./room-beside.js";

export interface Claim {
  premise: string;
  statement: string;
}

/** The probabilities that a premise supports a statement, and that it says the opposite. The rest is neutral. */
export interface Inference {
  entails: number;
  contradicts: number;
}

/** Which of a classifier's outputs mean what. A two-class model has no `contradicts`, which is then -1. */
export function inferenceClasses({ architecture: { labels }, checkpoint }: Recipe): Record<keyof Inference, number> {
  const entails = labels.findIndex((label) => /^entail/i.test(label));
  if (entails >= 0) return { entails, contradicts: labels.findIndex((label) => /^contradict/i.test(label)) };
  throw new AdduceError(
    "model-unsupported",
    `${checkpoint.name} has no "entailment" label. Use a model trained for NLI.`,
  );
}

/** The sequences that hold each claim: one, unless the premise is too long for the model's context. */
export async function claimSequences(model: Transformer, claims: readonly Claim[]): Promise<Sequence[][]> {
  const texts = [...new Set(claims.flatMap(({ premise, statement }) => [premise, statement]))];
  const ids = new Map((await model.tokenizer.encode(texts)).map((encoded, index) => [texts[index]!, encoded]));
  return claims.map(({ premise, statement }) => {
    const second = ids.get(statement)!;
    const windows = packRuns(ids.get(premise)!, roomBeside(model, second, statement));
    return windows.map((window) => ({ ...model.tokenizer.pair(window, second), rows: [0] }));
  });
}

/** A premise that is read in several windows is judged by its most decisive one. */
export async function infer(model: Transformer, claims: readonly Claim[]): Promise<Inference[]> {
  const classes = inferenceClasses(model.recipe);
  return (await model.runGroups(await claimSequences(model, claims))).map((outputs) => {
    const inferences = outputs.map(({ logits }) => {
      const probabilities = softmaxOf([...logits!.data]);
      return { entails: probabilities[classes.entails]!, contradicts: probabilities[classes.contradicts] ?? 0 };
    });
    return maxBy(inferences, ({ entails, contradicts }) => entails + contradicts) ?? { entails: 0, contradicts: 0 };
  });
}
