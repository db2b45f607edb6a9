import { expect, test } from "vitest";
import { learnVocabulary, termRow } from "./vocabulary.js";

test("a vocabulary does not keep the order of the examples' words", () => {
  expect(learnVocabulary([["zed", "owes", "abel"]]).terms).toEqual(["abel", "owes", "owes abel", "zed", "zed owes"]);
});

test("a row has unit length, counts a term once and leaves out unknown ones", () => {
  const { ids, values } = termRow(learnVocabulary([["a"], ["b"]]), ["b", "new", "a", "new", "a"]);
  expect(ids).toEqual([1, 0]);
  expect(values[0]).toBeCloseTo(Math.SQRT1_2);
});
