import fc from "fast-check";
import { expect, test } from "vitest";
import { groupBy, range } from "./lists.js";
import { seededRandom, shuffled } from "./random.js";

const draw = (seed) => range(20).map(seededRandom(seed));

test("a seed fixes the numbers, which lie in [0, 1)", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e9 }), (seed) => {
      expect(draw(seed)).toEqual(draw(seed));
      expect(draw(seed)).not.toEqual(draw(seed + 1));
      expect(draw(seed).every((number) => number >= 0 && number < 1)).toBe(true);
    }),
  );
});

test("shuffling gives every order about as often, and leaves its input alone", () => {
  const [random, items] = [seededRandom(1), ["a", "b", "c"]];
  const orders = groupBy(range(6000), () => shuffled(items, random).join(""));
  expect([...orders.keys()].sort()).toEqual(["abc", "acb", "bac", "bca", "cab", "cba"]);
  for (const { length } of orders.values()) expect(Math.abs(length - 1000)).toBeLessThan(100);
  expect(items).toEqual(["a", "b", "c"]);
});
