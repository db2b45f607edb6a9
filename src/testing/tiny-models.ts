import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";
import { TrainedParameters } from "../models/graph/parameters.js";
import type { Recipe } from "../models/transformer/compile-transformer.js";
import { loraArithmetic } from "../models/transformer/lora.js";
import type { Sequence, Tokenizer } from "../models/transformer/tokenizer.js";
import { TransformerGraph } from "../models/transformer/transformer-graph.js";
import { fetchRecipe } from "../models/transformer/transformer.js";
import { openWeights, type Weights } from "../models/transformer/weights.js";
import { makeFolder } from "./make-folder.js";

/** The folder of a random checkpoint, eight wide with a token for each letter, from scripts/make-reference.py. */
export function tinyFolder(family: string): string {
  return fileURLToPath(new URL(`../models/transformer/fixtures/tiny-${family}`, import.meta.url));
}

/** Also gives the rest of the test an empty cache. */
export function folderRecipe(folder: string, head: Recipe["head"]): Promise<Recipe> {
  vi.stubEnv("ADDUCE_CACHE", makeFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  return fetchRecipe(folder, head);
}

/** The fp32 graph. Its adapter changes nothing until the `up` matrices among its parameters do. */
export function floatGraph(
  { checkpoint, architecture }: Recipe,
  weights: Weights = openWeights(checkpoint, architecture),
) {
  const parameters = new TrainedParameters(() => 0);
  const graph = new TransformerGraph(architecture, weights, loraArithmetic(architecture, weights, parameters));
  return { graph, parameters };
}

export async function sequenceOf(tokenizer: Tokenizer, texts: readonly string[]): Promise<Sequence> {
  const [first, second] = await tokenizer.encode(texts);
  return second ? tokenizer.pair(first!, second) : tokenizer.single(first!);
}
