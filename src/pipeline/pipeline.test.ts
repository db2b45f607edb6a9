import { expect, test } from "vitest";
import { AdduceError } from "../core/errors.js";
import { codingSchema, record } from "../testing/gift-records.js";
import { Pipeline } from "./pipeline.js";
import { weighted } from "./weighted.js";

const scripted = (name, threshold, propose) => ({ name, thresholds: new Map([["gift", threshold]]), propose });
const sure = scripted("sure", 0.5, async () => ({
  candidates: [{ variable: "gift", value: "car", evidence: { start: 7, end: 13 }, confidence: 0.8 }],
}));
const failing = (error) => scripted("broken", 0.1, () => Promise.reject(error));
const extractWith = (...extractors) => new Pipeline(codingSchema, extractors).extract(record());

test("an extractor that fails is listed in problems, and the others' findings are kept", async () => {
  expect(await extractWith(failing(new AdduceError("model-failed", "Out of memory.")), sure)).toMatchObject({
    values: [{ value: "car", by: ["sure"] }],
    problems: [{ code: "model-failed", message: "broken: Out of memory." }],
  });
});

test("a bug is not passed off as a problem with the document", async () => {
  await expect(extractWith(failing(new TypeError("Oops")), sure)).rejects.toThrow(TypeError);
});

test("a weak extractor does not lower the bar for a strong one", async () => {
  const doubtful = { ...sure, thresholds: new Map([["gift", 0.9]]) };
  expect(
    (
      await extractWith(
        scripted("weak", 0.1, async () => ({})),
        doubtful,
      )
    ).values,
  ).toEqual([]);
});

test("an extractor that counts only in part is held to that part of its threshold", async () => {
  expect((await extractWith(weighted(sure, new Map([["gift", 0.5]])))).values).toMatchObject([{ confidence: 0.4 }]);
});
