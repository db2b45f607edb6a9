import { expect, it } from "vitest";
import { seededRandom } from "../../core/random.js";
import { multiply, subtract, sum } from "../../models/graph/ops.js";
import { dense, TrainedParameters } from "../../models/graph/parameters.js";
import { ANY, input, zeros } from "../../models/graph/tensor.js";
import { largestDifference } from "../../testing/compare-numbers.js";
import { AdamW } from "./adamw.js";
import { openGradientSession } from "./gradient-session.js";

const block = (values, dims = [values.length]) => ({ data: Float32Array.from(values), dims });

it("takes bias-corrected steps, at each parameter's own rate and the given pace", () => {
  const parameters = { slow: block([1, 1, 1]), quick: block([1]) };
  const optimizer = new AdamW(parameters, (name) => (name === "slow" ? 0.1 : 0.4), 0);
  optimizer.step({ slow: block([1, -300, 0]), quick: block([0.01]) }, 1);
  expect(largestDifference([...parameters.slow.data, ...parameters.quick.data], [0.9, 1.1, 1, 0.6])).toBeLessThan(1e-5);
  optimizer.step({ slow: block([-2, -300, 0]) }, 0.5);
  const [mean, square] = [(0.9 * 0.1 - 0.1 * 2) / (1 - 0.9 ** 2), (0.99 * 0.01 + 0.01 * 4) / (1 - 0.99 ** 2)];
  expect(largestDifference(parameters.slow.data, [0.9 - (0.05 * mean) / Math.sqrt(square), 1.15, 1])).toBeLessThan(
    1e-6,
  );
});

it("decays matrices, but not biases", () => {
  const parameters = { weight: block([2], [1, 1]), bias: block([2]) };
  new AdamW(parameters, () => 0.5, 0.5).step({ weight: zeros(1, 1), bias: zeros(1) }, 1);
  expect([parameters.weight.data[0], parameters.bias.data[0]]).toEqual([1.5, 2]);
});

it("fits a line with a graph's gradients, and leaves alone what the loss does not use", async () => {
  const random = seededRandom(1);
  const parameters = new TrainedParameters(random);
  parameters.get("unused", [1], { mean: 7 });
  const error = subtract(dense(parameters, "line", input("x", [ANY, 1]), 1), input("y", [ANY, 1]));
  const session = await openGradientSession(sum(multiply(error, error)), parameters, { random, threads: 1 });
  const optimizer = new AdamW(parameters.values, () => 0.1, 0);
  const feeds = { x: block([-1, 0, 2], [3, 1]), y: block([-5, -2, 4], [3, 1]) };
  for (let step = 0; step < 300; step++) optimizer.step((await session.step(feeds)).gradients, 1 - step / 300);
  await session.release();
  expect(
    largestDifference(
      Object.values(parameters.values).map(({ data }) => data[0]),
      [7, 3, -2],
    ),
  ).toBeLessThan(1e-3);
});

it("gets fresh dropout at each step, which keeps the mean", async () => {
  const random = seededRandom(1);
  const parameters = new TrainedParameters(random);
  const dropped = parameters.dropout(
    multiply(input("x", [ANY, 40]), parameters.get("gain", [1], { mean: 1 })),
    0.2,
    "x",
  );
  const session = await openGradientSession(sum(dropped), parameters, { random, threads: 1, watched: { dropped } });
  const feeds = { x: block(Array(4000).fill(1), [100, 40]) };
  const [first, second] = [await session.step(feeds), await session.step(feeds)];
  await session.release();
  expect(new Set(first.watched.dropped.data)).toEqual(new Set([0, 1.25]));
  expect(first.gradients.gain.data[0] / 4000).toBeCloseTo(1, 1);
  expect(largestDifference(first.watched.dropped.data, second.watched.dropped.data)).toBe(1.25);
});
