import { expect, it } from "vitest";
import { fitCalibration } from "../../core/calibrate.js";
import { range } from "../../core/lists.js";
import { logit, sigmoid } from "../../core/numbers.js";
import { seededRandom } from "../../core/random.js";
import { largestDifference } from "../../testing/compare-numbers.js";
import { fitLinear } from "./fit-linear.js";

it("finds the optimum of one sample, with its weight and offset", async () => {
  // The optimum has w = variance × weight × (1 − σ(w + offset)), which w = 1 solves when σ gives 3/4.
  const sample = { row: { ids: [1], values: [1] }, isPositive: true, weight: 2, offset: logit(0.75) - 1 };
  const { sparse, bias } = await fitLinear([sample], { sparseSize: 2, variance: 2, biasShare: 0 });
  expect(largestDifference([...sparse, bias], [0, 1, 0])).toBeLessThan(1e-3);
});

it("reaches the optimum that Newton's method finds", async () => {
  const random = seededRandom(1);
  const samples = range(40).map((index) => {
    const row = {
      ids: [index % 3],
      values: [0.5 + random() / 2],
      embedding: Float32Array.of(random() - 0.5, random() - 0.5),
    };
    return { row, isPositive: random() < sigmoid(2 * (index % 3) - 1 + 4 * row.embedding[0]) };
  });
  const settings = { sparseSize: 3, denseSize: 2, variance: 2, denseShare: 0.25, biasShare: 0.04 };
  const { sparse, dense, bias } = await fitLinear(samples, settings);
  // Scaling a feature by the root of its share gives every weight the same prior.
  const scales = [1, 1, 1, 0.5, 0.5, 0.2];
  const observations = samples.map(({ row, isPositive }) => {
    const features = [...[0, 0, 0].with(row.ids[0], row.values[0]), ...row.embedding, 1];
    return { signals: features.map((value, index) => value * scales[index]), right: isPositive };
  });
  const optimum = fitCalibration(observations, [0, 0, 0, 0, 0, 0], 1 / settings.variance).map(
    (weight, index) => weight * scales[index],
  );
  expect(largestDifference([...sparse, ...dense, bias], optimum)).toBeLessThan(1e-3);
});

it("is all zeros with no samples", async () => {
  const model = await fitLinear([], { sparseSize: 2, variance: 1, biasShare: 1 });
  expect(model).toEqual({ sparse: new Float32Array(2), dense: new Float32Array(0), bias: 0 });
});
