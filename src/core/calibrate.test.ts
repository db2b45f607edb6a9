import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bestThreshold, calibrate, fitCalibration } from "./calibrate.js";
import { range } from "./lists.js";
import { total } from "./numbers.js";

describe("fitCalibration", () => {
  it("is the prior when nothing was observed", () => {
    expect(fitCalibration([], [1, -2])).toEqual([1, -2]);
  });

  it("gives the observed rates when there are many observations", () => {
    const observed = (signal, rate) =>
      range(2000).map((index) => ({ signals: [1, signal], right: index < 2000 * rate }));
    const weights = fitCalibration([...observed(0, 0.2), ...observed(1, 0.9)], [0, 0], 1);
    expect(calibrate(weights, [1, 0])).toBeCloseTo(0.2, 2);
    expect(calibrate(weights, [1, 1])).toBeCloseTo(0.9, 2);
  });

  it("ends where the penalised loss is flat, even if the signals separate the observations or repeat", () => {
    const signal = fc.integer({ min: -140, max: 140 }).map((tenths) => tenths / 10);
    const observation = fc.record({
      signals: fc.tuple(signal, signal).map(([a, b]) => [1, a, b, b]),
      right: fc.boolean(),
    });
    const prior = [0, 1, 0.5, 0];
    const property = fc.property(fc.array(observation, { maxLength: 40 }), (observations) => {
      const weights = fitCalibration(observations, prior);
      for (const [index, weight] of weights.entries()) {
        const pull = total(
          observations.map(({ signals, right }) => (Number(right) - calibrate(weights, signals)) * signals[index]),
        );
        expect(pull).toBeCloseTo(4 * (weight - prior[index]), 3);
      }
    });
    fc.assert(property);
  });
});

describe("bestThreshold", () => {
  const ranked = (...runs) =>
    runs.flatMap(([count, confidence, right]) => range(count).map(() => ({ confidence, right })));

  it("is the usual value with nothing to go on", () => {
    expect(bestThreshold([], 0)).toBe(0.35);
  });

  it("moves towards half of the best F1 as the gold grows", () => {
    expect(bestThreshold(ranked([20, 0.9, true]), 20)).toBeCloseTo(0.425, 10);
    // The best cut keeps 60 right items of 80, for an F1 of 6/7.
    const items = ranked([100, 0.1, false], [60, 0.9, true], [5, 0.05, true]);
    expect(bestThreshold(items, 80)).toBeCloseTo((0.8 * (6 / 7) + 0.2 * 0.7) / 2, 10);
  });

  it("does not fall to nothing for a poor model", () => {
    expect(bestThreshold(ranked([50, 0.5, false]), 1e9)).toBeCloseTo(0.2, 6);
  });
});
