import fc from "fast-check";
import { expect, it } from "vitest";
import { groupBy, maxBy, packRuns, range } from "./lists.js";
import { total } from "./numbers.js";

it("groups in order of first appearance", () => {
  expect([...groupBy(["bb", "a", "cc"], ({ length }) => length)]).toEqual([
    [2, ["bb", "cc"]],
    [1, ["a"]],
  ]);
});

it("takes the first of the highest, however low", () => {
  expect(maxBy(["a", "bb", "cc"], ({ length }) => length)).toBe("bb");
  expect(maxBy([0, 1], () => -Infinity)).toBe(0);
  expect(maxBy([], () => 1)).toBeUndefined();
});

it("packs runs by count or by size, with an oversized item alone", () => {
  expect(packRuns(range(5), 2)).toEqual([[0, 1], [2, 3], [4]]);
  expect(packRuns([9, 1, 3, 9, 0, 4], 4, (size) => size)).toEqual([[9], [1, 3], [9], [0, 4]]);
  expect(packRuns([], 2)).toEqual([]);
});

it("packs every item in order, in runs that fit and could take no more", () => {
  const property = fc.property(fc.array(fc.nat(12)), fc.nat(10), (sizes, capacity) => {
    const runs = packRuns(sizes, capacity, (size) => size);
    expect(runs.flat()).toEqual(sizes);
    expect(runs.filter((run) => run.length !== 1 && (run.length === 0 || total(run) > capacity))).toEqual([]);
    expect(runs.slice(1).filter(([next], index) => total(runs[index]) + next <= capacity)).toEqual([]);
  });
  fc.assert(property);
});
