import { expect, test } from "vitest";
import { sharedRuns } from "./shared-runs.js";

const examples = [
  { id: "a", text: "I give my CAR,\nto Abel." },
  { id: "b", text: "Nothing." },
];

test("finds a run whatever its case, spacing and punctuation", () => {
  expect(sharedRuns(examples, [{ id: "s", text: "Take my car to Abel!" }], 4)).toEqual([
    { example: "a", source: "s", words: "my car to abel" },
  ]);
});

test("ignores a shorter run, and one that spans two sources", () => {
  const sources = [
    { id: "s", text: "give my car" },
    { id: "t", text: "to Abel" },
  ];
  expect(sharedRuns(examples, sources, 4)).toEqual([]);
});
