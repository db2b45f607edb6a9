import { expect, it } from "vitest";
import { seededRandom } from "../../core/random.js";
import { largestDifference } from "../../testing/compare-numbers.js";
import { gradientError, randomMatrix, runGraph } from "../../testing/run-graph.js";
import { floatGraph, folderRecipe, tinyFolder } from "../../testing/tiny-models.js";
import { openSession } from "../graph/session.js";
import { compileTransformer } from "./compile-transformer.js";
import { isAdapterPart, loraFeeds, withAdapter } from "./lora.js";
import { openWeights } from "./weights.js";

const SEQUENCES = [
  { ids: [2, 9, 17, 3, 30, 3], secondSegment: 4, rows: [0, 4] },
  { ids: [2, 11, 11, 3], rows: [0] },
];

/** A tiny BERT whose adapter has moved well away from its start. */
async function tuned(head) {
  const recipe = await folderRecipe(tinyFolder("bert"), head);
  const { graph, parameters } = floatGraph(recipe);
  const result = head === "classes" ? graph.classes().logits : graph[head]();
  const random = seededRandom(1);
  for (const { data, dims } of Object.values(parameters.values))
    data.set(randomMatrix(dims, random).data.map((value) => value / 3));
  const feeds = (sequences) => ({ ...loraFeeds(recipe.architecture, sequences), ...parameters.values });
  return { recipe, result, parameters, feeds };
}

it("adapts every linear layer but the keys, above the lowest third", async () => {
  const names = Object.keys((await tuned("words")).parameters.values);
  const parts = [
    "attention.self.query",
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
  ];
  const layers = [1, 2].flatMap((layer) => parts.map((part) => `lora.encoder.layer.${layer}.${part}`));
  expect(names).toEqual(layers.flatMap((name) => [`${name}.down`, `${name}.up`]));
  expect(names.every(isAdapterPart)).toBe(true);
});

it.each(["classes", "words"])("has gradients that match finite differences, through %s", async (head) => {
  const { result, parameters, feeds } = await tuned(head);
  expect(await gradientError(result, parameters.tensors, feeds(SEQUENCES), seededRandom(2))).toBeLessThan(1e-3);
});

it("keeps packed sequences from seeing each other", async () => {
  const { result, feeds } = await tuned("words");
  const apart = [];
  for (const sequence of SEQUENCES) apart.push(...(await runGraph(result, feeds([sequence]))).data);
  expect(largestDifference((await runGraph(result, feeds(SEQUENCES))).data, apart)).toBeLessThan(1e-5);
});

it("computes the same once the adapter is merged into the weights", async () => {
  const { recipe, result, parameters, feeds } = await tuned("words");
  const weights = openWeights(recipe.checkpoint, recipe.architecture);
  const runMerged = async (adapter) => {
    const merged = floatGraph(recipe, withAdapter(weights, adapter));
    return (await runGraph(merged.graph.words(), { ...feeds(SEQUENCES), ...merged.parameters.values })).data;
  };
  const { data } = await runGraph(result, feeds(SEQUENCES));
  expect(largestDifference(await runMerged(parameters.values), data)).toBeLessThan(1e-5);
  expect(largestDifference(await runMerged(undefined), data)).toBeGreaterThan(0.3);
});

it("compiles the adapter into the int8 graph", async () => {
  const { recipe, result, parameters, feeds } = await tuned("words");
  const inputs = feeds(SEQUENCES.slice(0, 1));
  const session = await openSession(await compileTransformer({ ...recipe, adapter: parameters.values }), 1);
  const { words } = await session.run(inputs).finally(() => session.release());
  expect(largestDifference(words.data, (await runGraph(result, inputs)).data)).toBeLessThan(0.05);
});
