import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { range } from "../core/lists.js";
import { codingSchema, value } from "../testing/gift-records.js";
import { crossValidate } from "./cross-validate.js";
import { learningCurve } from "./learning-curve.js";

const records = (count) =>
  range(count).map((index) => ({ id: `d${index}`, text: `Text ${index}`, values: [value("car")] }));
const learnerOf =
  (predict, close = async () => {}) =>
  async (examples) => ({ extract: async (record) => ({ ...record, ...predict(examples, record) }), close });
const showExamples = learnerOf((examples) => ({ examples }));

test("each record is predicted once, without its findings, by a learner that never saw its text", async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 2, max: 6 }), fc.nat(), async (folds, seed) => {
      const all = [...records(7), ...records(3)];
      const pairs = await crossValidate(all, showExamples, { folds, seed });
      expect(pairs.map(({ gold }) => gold)).toEqual(all);
      for (const { gold, predicted } of pairs) {
        expect(predicted.values).toBeUndefined();
        expect(predicted.examples.map(({ text }) => text)).not.toContain(gold.text);
      }
    }),
    { numRuns: 20 },
  );
});

test("the seed decides the folds", async () => {
  const run = (seed) => crossValidate(records(10), showExamples, { seed });
  expect(await run(1)).toEqual(await run(1));
  expect(await run(1)).not.toEqual(await run(2));
});

test("reports progress, and closes an extractor that fails", async () => {
  const [onProgress, close] = [vi.fn(), vi.fn()];
  await crossValidate(records(3), showExamples, { folds: 2, onProgress });
  expect(onProgress.mock.calls.map(([{ done, total }]) => `${done}/${total}`)).toEqual(["0/3", "1/3", "2/3", "3/3"]);
  const failing = learnerOf(() => {
    throw new Error("No model");
  }, close);
  await expect(crossValidate(records(5), failing)).rejects.toThrow("No model");
  expect(close).toHaveBeenCalledOnce();
});

test("refuses too few records, folds or examples before learning", async () => {
  const learner = vi.fn();
  await expect(crossValidate(records(3), learner)).rejects.toThrow(
    "5 folds need 5 different documents, but the examples have 3. Label more, or use 3 folds.",
  );
  await expect(crossValidate(records(3), learner, { folds: 1 })).rejects.toThrow("folds is 1.");
  await expect(learningCurve(records(10), codingSchema, learner, { sizes: [9] })).rejects.toThrow(
    "Give sizes from 1 to 8.",
  );
  expect(learner).not.toHaveBeenCalled();
});

test("a learning curve doubles the examples up to what the folds leave", async () => {
  const learner = learnerOf((examples) => ({ values: [value(examples.length >= 4 ? "car" : "boat")] }));
  const points = await learningCurve(records(10), codingSchema, learner);
  expect(points.map(({ examples, f1 }) => [examples, f1.values.value])).toEqual([
    [1, 0],
    [2, 0],
    [4, 1],
    [8, 1],
  ]);
});
