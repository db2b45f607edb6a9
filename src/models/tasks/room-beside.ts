import { AdduceError } from "../../core/errors.js";
import { abridge } from "../../core/parse/mistake.js";
import type { Transformer } from "../transformer/transformer.js";

/** How many tokens of a passage fit in the model's context beside a question or statement. */
export function roomBeside(model: Transformer, ids: readonly number[], text: string): number {
  const { context } = model.recipe.architecture;
  const room = context - model.tokenizer.pair(ids, []).ids.length;
  if (room >= context / 2) return room;
  const message = `"${abridge(text)}" is ${ids.length} tokens long, over half of what ${model.recipe.checkpoint.name} reads at once.`;
  throw new AdduceError("bad-schema", `${message} Shorten it in the schema.`);
}
