import { packRuns } from "#src/core/lists";
import { total } from "#src/core/numbers";
import type { Recipe } from "#src/models/transformer/compile-transformer";
import { Tokenizer } from "#src/models/transformer/tokenizer";
import { fetchRecipe } from "#src/models/transformer/transformer";

/** The token ids of some texts, shortest first. */
export type Batch = number[][];

const BATCH_SIZE = 8;
export const PADDING_ID = 1;

/** With all its twelve layers, whichever encoder the product uses. */
export function robertaBase(): Promise<Recipe> {
  return fetchRecipe("FacebookAI/roberta-base", "words");
}

/** Sorted by length, so that little is padding. A text that is too long for the model is read in pieces. */
export async function batchesOf(texts: readonly string[]): Promise<Batch[]> {
  const { checkpoint, architecture } = await robertaBase();
  const tokenizer = await Tokenizer.open(checkpoint);
  const pieces = (await tokenizer.encode(texts)).flatMap((ids) => packRuns(ids, architecture.context - 2));
  return packRuns(
    pieces.map((ids) => tokenizer.single(ids).ids).sort((a, b) => a.length - b.length),
    BATCH_SIZE,
  );
}

export function paddedTokens(batches: readonly Batch[]): number {
  return total(batches.map((batch) => batch.length * batch.at(-1)!.length));
}
