import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { cosine, largestDifference } from "../../testing/compare-numbers.js";
import { makeFolder } from "../../testing/make-folder.js";
import { runGraph } from "../../testing/run-graph.js";
import { floatGraph, folderRecipe, sequenceOf, tinyFolder } from "../../testing/tiny-models.js";
import { openSession } from "../graph/session.js";
import { zeros } from "../graph/tensor.js";
import { encodeSafetensors, openSafetensors } from "../safetensors.js";
import { compileTransformer } from "./compile-transformer.js";
import reference from "./fixtures/reference.json" with { type: "json" };
import { loraFeeds } from "./lora.js";
import { sequenceFeeds } from "./sequence-feeds.js";
import { Tokenizer } from "./tokenizer.js";
import { Transformer } from "./transformer.js";

async function openTiny(folder, family, head) {
  const recipe = await folderRecipe(folder, head);
  const tokenizer = await Tokenizer.open(recipe.checkpoint);
  const rows = head === "classes" ? [0] : undefined;
  const withRows = async ({ texts }) => ({ ...(await sequenceOf(tokenizer, texts)), rows });
  return { recipe, sequences: await Promise.all(reference.tiny[family].map(withRows)) };
}

async function floatError(folder, family, head) {
  const { recipe, sequences } = await openTiny(folder, family, head);
  const { graph, parameters } = floatGraph(recipe);
  const result = head === "classes" ? graph.classes().logits : graph[head]();
  const { data } = await runGraph(result, { ...loraFeeds(recipe.architecture, sequences), ...parameters.values });
  return largestDifference(
    data,
    reference.tiny[family].flatMap((expected) => expected[head]),
  );
}

// The weights are F32, F16 and BF16, in this order.
describe.each(["bert", "roberta", "distilbert"])("a folder with a tiny %s, against PyTorch", (family) => {
  const folder = tinyFolder(family);

  it("tokenizes texts and pairs", async () => {
    const { sequences } = await openTiny(folder, family, "words");
    expect(sequences.map(({ ids }) => ids)).toEqual(reference.tiny[family].map(({ ids }) => ids));
  });

  it.each(["words", "classes", "answerBounds"])("gives %s in fp32", async (head) => {
    expect(await floatError(folder, family, head)).toBeLessThan(2e-5);
  });

  it.each(["embedding", "words", "classes", "answerBounds"])("gives %s in int8", async (head) => {
    const { recipe, sequences } = await openTiny(folder, family, head);
    const session = await openSession(await compileTransformer(recipe), 1);
    for (const [index, sequence] of sequences.entries()) {
      const outputs = await session.run({ probes: zeros(8, 1), ...sequenceFeeds(recipe.architecture, [sequence]) });
      const { data } = outputs[head === "classes" ? "logits" : head];
      expect(cosine(data, reference.tiny[family][index][head])).toBeGreaterThan(0.999);
    }
    await session.release();
  });
});

describe("a changed copy of the tiny BERT", () => {
  const original = tinyFolder("bert");
  const files = Object.fromEntries(readdirSync(original).map((name) => [name, readFileSync(join(original, name))]));
  const copyWith = (changed) => makeFolder({ ...files, ...changed });
  const withConfig = (changed) =>
    copyWith({ "config.json": JSON.stringify({ ...JSON.parse(files["config.json"]), ...changed }) });
  const withNames = (rename) => {
    const file = openSafetensors(join(original, "model.safetensors"));
    const tensors = Object.fromEntries(file.names.map((name) => [rename(name), file.read(name)]));
    return copyWith({ "model.safetensors": encodeSafetensors(tensors) });
  };

  it("may have no prefix, and the old names of layer norms", async () => {
    const folder = withNames((name) =>
      name.replace("bert.", "").replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta"),
    );
    expect(await floatError(folder, "bert", "classes")).toBeLessThan(2e-5);
  });

  it("may pool by its first token", async () => {
    const folder = copyWith({ "1_Pooling/config.json": '{"pooling_mode_cls_token": true}' });
    const { recipe, sequences } = await openTiny(folder, "bert", "embedding");
    const session = await openSession(await compileTransformer(recipe), 1);
    const { embedding, units } = await session.run({
      probes: zeros(8, 1),
      ...sequenceFeeds(recipe.architecture, [sequences[0]]),
    });
    await session.release();
    expect(cosine(embedding.data, units.data.subarray(0, 8))).toBeCloseTo(1, 6);
  });

  it.each([
    ["model_type", "gpt2"],
    ["hidden_act", "relu"],
    ["position_embedding_type", "relative_key"],
  ])("is refused with %s %s", async (key, value) => {
    const folder = withConfig({ [key]: value });
    await expect(folderRecipe(folder, "words")).rejects.toMatchObject({
      code: "model-unsupported",
      message: expect.stringContaining(`${folder} has ${key} "${value}", which is not supported.`),
    });
  });

  it("is refused for a task that it has no head for", async () => {
    const folder = withNames((name) => name.replace("qa_outputs", "other"));
    await expect(Transformer.open(await folderRecipe(folder, "answerBounds"))).rejects.toMatchObject({
      code: "model-unsupported",
      message: `${folder} has no qa_outputs.weight. Use a checkpoint that was trained for this task.`,
    });
  });
});
