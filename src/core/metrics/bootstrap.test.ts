import { expect, test } from "vitest";
import { range } from "../lists.js";
import { bootstrap } from "./bootstrap.js";

test("the interval is the binomial one, however many findings a document repeats", () => {
  for (const size of [1, 50]) {
    const { value, low, high } = bootstrap(100)(range(100).map((document) => [document, size * (document % 2), size]));
    expect(value).toBe(0.5);
    expect(low).toBeCloseTo(0.4, 1.5);
    expect(high).toBeCloseTo(0.6, 1.5);
  }
});

test("resamples that miss a rare type do not drag its interval to 0", () => {
  expect(bootstrap(20)([[3, 1, 1]])).toEqual({ value: 1, low: 1, high: 1 });
  expect(bootstrap(20)([])).toEqual({ value: 0, low: 0, high: 0 });
});
