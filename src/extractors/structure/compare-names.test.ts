import { expect, test } from "vitest";
import { findWords } from "../../core/words.js";
import { compareNames } from "./compare-names.js";
import { describeNodes } from "./describe-nodes.js";

function describe(name) {
  const words = findWords(name).map((word) => ({
    ...word,
    text: name.slice(word.start, word.end),
    sentence: 0,
    block: 0,
  }));
  return describeNodes(
    { types: ["Person"], labels: [], cues: [] },
    words,
    [],
    [{ type: 0, first: 0, last: words.length - 1 }],
  )[0];
}

test.each([
  ["Abel Marlowe", "Abel Marlowe", "same"],
  ["Abel Marlowe", "Marlowe", undefined],
  ["Abel Marlowe", "my husband", undefined],
  ["Abel Marlowe", "Tova Marlowe", "different"],
  ["Mr Voss", "Mr Tarrant", "apart"],
  ["Mr. Voss", "Mrs. Voss", "apart"],
  ["[Person-2]", "[Person-3]", "apart"],
  ["$1,000", "$100", "apart"],
])("%s and %s are %s, where the examples show no aliases", (a, b, naming) => {
  expect(compareNames(describe(a), describe(b), false)).toBe(naming);
});
