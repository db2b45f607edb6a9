import fc from "fast-check";
import { expect, test } from "vitest";
import { mean } from "../numbers.js";
import { calibrationError, reliabilityBins } from "./calibration.js";
import { averagePrecision, ndcg, rocAuc } from "./ranking.js";

const scored = (...rows) => rows.map(([confidence, right]) => ({ confidence, right }));
const items = fc.array(fc.record({ confidence: fc.constantFrom(0, 0.2, 0.5, 0.9, 1), right: fc.boolean() }));

test("the areas equal their definitions, with ties", () => {
  fc.assert(
    fc.property(items, (all) => {
      const [rights, wrongs] = [all.filter(({ right }) => right), all.filter(({ right }) => !right)];
      fc.pre(rights.length > 0 && wrongs.length > 0);
      const wins = rights.flatMap((a) => wrongs.map((b) => (Math.sign(a.confidence - b.confidence) + 1) / 2));
      const precisions = rights.map((a) =>
        mean(all.filter((b) => b.confidence >= a.confidence).map((b) => Number(b.right))),
      );
      expect(rocAuc(all)).toBeCloseTo(mean(wins), 10);
      expect(averagePrecision(all)).toBeCloseTo(mean(precisions), 10);
    }),
  );
});

test("an area is undefined where a class that it needs is absent", () => {
  expect([rocAuc([]), rocAuc(scored([0.5, true])), averagePrecision(scored([0.5, false]))]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("nDCG discounts by place and stops at the top", () => {
  expect([ndcg([1], 3), ndcg([3], 3), ndcg([4], 3), ndcg([Infinity], 3), ndcg([2, 1], 3), ndcg([1, 2], 1)]).toEqual([
    1, 0.5, 0, 0, 1, 1,
  ]);
});

test("calibration weighs each bin by its size, and a confidence of 1 is in the last", () => {
  const all = scored([1, true], [0.9375, false], [0.25, false], [0.25, false]);
  expect(reliabilityBins(all)).toEqual([
    { count: 2, confidence: 0.25, accuracy: 0 },
    { count: 2, confidence: 0.96875, accuracy: 0.5 },
  ]);
  expect(calibrationError(all)).toBe((0.25 + 0.46875) / 2);
});
