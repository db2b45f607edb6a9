import { afterAll, describe, expect, it } from "vitest";
import { dot } from "../../core/numbers.js";
import { Models } from "../models.js";
import { answer } from "./answer.js";
import { Embedder } from "./embed.js";
import { claimSequences, infer, inferenceClasses } from "./infer.js";

const models = new Models();
afterAll(() => models.release());

/** Each is more than the 512 tokens that the default models read at once. */
const FILLERS = {
  prose: "Rain fell on the quiet hills all day. ".repeat(60),
  Chinese: "山上的雨下了一整天。".repeat(33),
  "one enormous word": "qzxj".repeat(180),
  "letters that each stand for a phrase": "ﷺ".repeat(32),
};

const whole = (text) => ({ start: 0, end: text.length });

describe("answer", () => {
  it.each(Object.keys(FILLERS))("finds an answer at the very end, after %s", async (kind) => {
    const model = await models.get("qa");
    const text = `${FILLERS[kind]} The key is kept by Ingrid Solheim`;
    expect((await model.tokenizer.encode([text.normalize("NFKC")]))[0].length).toBeGreaterThan(512);
    const [found] = await answer(model, text, [{ question: "Who keeps the key?", within: whole(text) }]);
    expect(found).toMatchObject({ start: text.indexOf("Ingrid"), end: text.length });
  });

  it("looks only within each question's range, and has no answer where there are no words", async () => {
    const text = "The key is kept by Ingrid.   The key is kept by Tomas.";
    const ranges = [
      { start: 29, end: 54 },
      { start: 26, end: 29 },
      { start: 0, end: 26 },
    ];
    const found = await answer(
      await models.get("qa"),
      text,
      ranges.map((within) => ({ question: "Who keeps the key?", within })),
    );
    expect(found.map((span) => span && text.slice(span.start, span.end))).toEqual(["Tomas", undefined, "Ingrid"]);
  });

  it("refuses a question that leaves too little room", async () => {
    const asking = answer(await models.get("qa"), "Yes.", [{ question: "why ".repeat(300), within: whole("Yes.") }]);
    await expect(asking).rejects.toMatchObject({
      code: "bad-schema",
      message: expect.stringContaining("301 tokens long"),
    });
  });
});

describe("infer", () => {
  const statement = "The tenant paid the rent.";

  it.each(["prose", "Chinese", "one enormous word"])("puts every token of %s in a window that fits", async (kind) => {
    const model = await models.get("nli");
    const [premiseIds, statementIds] = await model.tokenizer.encode([FILLERS[kind], statement]);
    const [windows] = await claimSequences(model, [{ premise: FILLERS[kind], statement }]);
    expect(Math.max(...windows.map(({ ids }) => ids.length))).toBe(512);
    expect(windows.flatMap(({ ids }) => ids.slice(1, -3 - statementIds.length))).toEqual(premiseIds);
  });

  it("is decided by the end of a long premise, and not at all by an empty one", async () => {
    const premises = [`${FILLERS["one enormous word"]} The tenant paid the rent on Friday.`, ""];
    const [long, empty] = await infer(
      await models.get("nli"),
      premises.map((premise) => ({ premise, statement })),
    );
    expect(long.entails).toBeGreaterThan(0.8);
    expect(empty).toEqual({ entails: 0, contradicts: 0 });
  });

  it("finds the classes by their labels", () => {
    const classesOf = (...labels) => inferenceClasses({ architecture: { labels }, checkpoint: { name: "mine" } });
    expect(classesOf("CONTRADICTION", "NEUTRAL", "ENTAILMENT")).toEqual({ entails: 2, contradicts: 0 });
    expect(classesOf("not_entailment", "entailment")).toEqual({ entails: 1, contradicts: -1 });
    expect(() => classesOf("LABEL_0")).toThrow('mine has no "entailment" label. Use a model trained for NLI.');
  });
});

describe("Embedder", () => {
  it("reads every token of a long text, and matches a word at its very end", async () => {
    const model = await models.get("embedder");
    const filler = FILLERS.Chinese.repeat(2);
    const [probe, long] = await Embedder.tokensOf(model, ["volcano", `${filler} volcano`]);
    expect([long.ids.length, long.units.length]).toEqual([661, 661]);
    const embedder = new Embedder(model, probe.units);
    const [without, withWord, empty] = await embedder.embed([filler, `${filler} volcano`, ""]);
    embedder.release();
    expect(withWord.matches[0]).toBeCloseTo(dot(probe.units[0], long.units.at(-1)), 5);
    expect(withWord.matches[0]).toBeGreaterThan(without.matches[0] + 0.3);
    for (const { vector } of [withWord, empty]) expect(dot(vector, vector)).toBeCloseTo(1, 5);
  });
});
