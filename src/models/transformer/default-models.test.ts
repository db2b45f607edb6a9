import { afterAll, describe, expect, it } from "vitest";
import { range } from "../../core/lists.js";
import { cosine, largestDifference } from "../../testing/compare-numbers.js";
import { runGraph } from "../../testing/run-graph.js";
import { floatGraph, sequenceOf } from "../../testing/tiny-models.js";
import { matmul } from "../graph/ops.js";
import { constant, rowOf, zeros } from "../graph/tensor.js";
import { MODEL_ROLES, Models } from "../models.js";
import { answer } from "../tasks/answer.js";
import { Embedder } from "../tasks/embed.js";
import { infer } from "../tasks/infer.js";
import reference from "./fixtures/reference.json" with { type: "json" };
import { loraFeeds } from "./lora.js";

const models = new Models();
afterAll(() => models.release());

async function referenceSequences(role) {
  const { tokenizer } = await models.get(role);
  return Promise.all(
    reference[role].map(async ({ texts, rows }) => ({ ...(await sequenceOf(tokenizer, texts)), rows })),
  );
}

/** The mean of each sequence's rows. */
function meanPooled(tokens, sequences) {
  const owners = sequences.flatMap(({ ids }, index) => ids.map(() => index));
  const shares = zeros(sequences.length, owners.length);
  for (const [column, owner] of owners.entries()) rowOf(shares, owner)[column] = 1 / sequences[owner].ids.length;
  return matmul(constant(shares), tokens);
}

const RESULTS = {
  encoder: (graph) => graph.words(),
  embedder: (graph, sequences) => meanPooled(graph.tokens(), sequences),
  nli: (graph) => graph.classes().logits,
  qa: (graph) => graph.answerBounds(),
};

describe.each(MODEL_ROLES)("the default %s, against PyTorch", (role) => {
  it("has the same tokens", async () => {
    expect((await referenceSequences(role)).map(({ ids }) => ids)).toEqual(reference[role].map(({ ids }) => ids));
  });

  it("has the same outputs in fp32", async () => {
    const [recipe, sequences] = [await models.recipe(role), await referenceSequences(role)];
    const { graph, parameters } = floatGraph(recipe);
    const result = RESULTS[role](graph, sequences);
    const { data } = await runGraph(result, { ...loraFeeds(recipe.architecture, sequences), ...parameters.values });
    expect(
      largestDifference(
        data,
        reference[role].flatMap(({ output }) => output),
      ),
    ).toBeLessThan(5e-5);
  });
});

describe("in int8, against PyTorch", () => {
  it("has close word vectors", async () => {
    const outputs = await (await models.get("encoder")).run(await referenceSequences("encoder"));
    const cosines = outputs.flatMap(({ words }, index) =>
      range(2).map((row) =>
        cosine(rowOf(words, row), reference.encoder[index].output.slice(768 * row, 768 * (row + 1))),
      ),
    );
    expect(Math.min(...cosines)).toBeGreaterThan(0.998);
  });

  it("has close embeddings", async () => {
    const embedded = await Embedder.tokensOf(
      await models.get("embedder"),
      reference.embedder.map(({ texts }) => texts[0]),
    );
    const cosines = embedded.map(({ vector }, index) => cosine(vector, reference.embedder[index].output));
    expect(Math.min(...cosines)).toBeGreaterThan(0.996);
  });

  it("has close probabilities of entailment and contradiction", async () => {
    const claims = reference.nli.map(({ texts: [premise, statement] }) => ({ premise, statement }));
    const found = (await infer(await models.get("nli"), claims)).flatMap(Object.values);
    expect(
      largestDifference(
        found,
        reference.nli.flatMap(({ inference }) => Object.values(inference)),
      ),
    ).toBeLessThan(0.1);
  });

  it("has close logits for answers, and the same answers", async () => {
    const model = await models.get("qa");
    const outputs = await model.run(await referenceSequences("qa"));
    for (const [
      index,
      {
        texts: [question, text],
        output,
        answer: expected,
      },
    ] of reference.qa.entries()) {
      expect(cosine(outputs[index].answerBounds.data, output)).toBeGreaterThan(0.998);
      const [{ start, end }] = await answer(model, text, [{ question, within: { start: 0, end: text.length } }]);
      expect(text.slice(start, end)).toBe(expected);
    }
  });
});

it("gives a sequence the same bits whatever it is run with, and on any worker", async () => {
  const model = await models.get("nli");
  const [first, ...others] = await referenceSequences("nli");
  const [alone] = await model.run([first]);
  const groups = await model.runGroups(range(12).map((index) => [...others.slice(index % 4), first]));
  expect(groups.map((group) => group.at(-1))).toEqual(range(12).map(() => alone));
});
