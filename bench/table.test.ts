import { expect, test } from "vitest";
import { atLeast, atMost, exactly, markdownTable, row, under } from "./table.js";

const lineOf = (shown) => markdownTable([shown]).split("\n")[2];

test("shows a figure beside the independent one, its goal and its comparison", () => {
  expect(lineOf(row("F1", { value: 0.81234, independent: 0.8123 }, atLeast(0.8), "a peer: 0.7"))).toBe(
    "| F1 | 0.812 | 0.812 | ≥ 0.8 | met | a peer: 0.7 |",
  );
});

test("flags a disagreement beyond rounding", () => {
  expect(lineOf(row("F1", { value: 0.8123, independent: 0.8125 }))).toBe(
    "| F1 | 0.812 | **0.8125 (disagrees)** |  |  |  |",
  );
});

test.each([
  [atLeast(0.5), 0.5, "met"],
  [atLeast(0.5), 0.4999, "**short**"],
  [atMost(0.5), 0.5, "met"],
  [atMost(0.5), 0.5001, "**short**"],
  [under(0.5), 0.5, "**short**"],
  [exactly(1), 2, "**short**"],
])("judges %o on %d without rounding", (goal, value, result) => {
  expect(lineOf(row("F1", { value }, goal)).split(" | ")[4]).toBe(result);
});

test("gives no result for what was not measured", () => {
  expect(lineOf({ figure: "Speed", value: undefined, unit: "times", goal: atLeast(2) })).toBe(
    "| Speed | not measured |  | ≥ 2× |  |  |",
  );
});

test("lists the runs behind a figure", () => {
  expect(lineOf({ figure: "Time", value: 2, each: [1, 3], unit: "seconds" })).toBe(
    "| Time | 2.00 s (1.00, 3.00) |  |  |  |  |",
  );
});
