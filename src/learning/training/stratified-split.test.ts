import fc from "fast-check";
import { expect, it } from "vitest";
import { range } from "../../core/lists.js";
import { seededRandom } from "../../core/random.js";
import { oversampled, stratifiedSplit } from "./stratified-split.js";

const itemsOf = (sizes) => sizes.flatMap((size, stratum) => range(size).map((index) => `${stratum} ${index}`));
const stratumOf = (item) => item.split(" ")[0];
const countsIn = (items, sizes) =>
  sizes.map((_, stratum) => items.filter((item) => stratumOf(item) === String(stratum)).length);
const split = (sizes, seed = 1) => stratifiedSplit(itemsOf(sizes), stratumOf, seededRandom(seed));

it("holds out a fifth of each stratum, chosen by the seed", () => {
  const sizes = [50, 10, 5];
  expect(countsIn(split(sizes).heldOut, sizes)).toEqual([10, 2, 1]);
  expect(split(sizes)).toEqual(split(sizes));
  expect(split(sizes, 2)).not.toEqual(split(sizes));
});

it("holds out a fifth of the whole when every stratum is small", () => {
  expect(split(Array(25).fill(2)).heldOut).toHaveLength(10);
});

it("loses nothing, and takes from no stratum all of it or over a fifth, rounded up", () => {
  const sizes = fc.array(fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 12 })), { maxLength: 40, size: "max" });
  const property = fc.property(sizes, fc.nat(), (strata, seed) => {
    const { kept, heldOut } = split(strata, seed);
    expect(new Set([...kept, ...heldOut])).toEqual(new Set(itemsOf(strata)));
    expect(kept.length + heldOut.length).toBe(itemsOf(strata).length);
    for (const [stratum, count] of countsIn(heldOut, strata).entries()) {
      expect(count).toBeLessThanOrEqual(Math.min(strata[stratum] - 1, Math.ceil(strata[stratum] / 5)));
    }
  });
  fc.assert(property);
});

it.each([
  { sizes: [], expected: [] },
  { sizes: [6, 6], expected: [6, 6] },
  { sizes: [94, 20, 5, 1], expected: [94, 20, 10, 3] },
])("oversamples classes of $sizes to $expected", ({ sizes, expected }) => {
  const items = oversampled(itemsOf(sizes), stratumOf);
  expect(countsIn(items, sizes)).toEqual(expected);
  expect(new Set(items)).toEqual(new Set(itemsOf(sizes)));
});
