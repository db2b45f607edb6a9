import { packRuns } from "../../core/lists.js";
import { dot } from "../../core/numbers.js";
import type { Transformer } from "../transformer/transformer.js";

/** A unit vector for each text. One that is longer than the model's context gets the mean over its windows. */
export async function embed(model: Transformer, texts: readonly string[]): Promise<Float32Array[]> {
  const { context, pooling, width } = model.recipe.architecture;
  const windows = (await model.tokenizer.encode(texts)).map((ids) =>
    packRuns(ids, context - 2).map((window) => ({
      ...model.tokenizer.single(window),
      rows: pooling === "first" ? [0] : undefined,
    })),
  );
  return (await model.runGroups(windows)).map((outputs) => {
    const vector = new Float32Array(width);
    for (const { embedding } of outputs)
      for (let index = 0; index < width; index++) vector[index]! += embedding!.data[index]!;
    const length = Math.sqrt(dot(vector, vector)) || 1;
    return vector.map((value) => value / length);
  });
}
