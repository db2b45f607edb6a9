import { expect, test } from "vitest";
import { scoreBySimilarity } from "./score-by-similarity.js";
import { lettersOf, stringRatio } from "./string-ratio.js";

const entity = (id, type, ...texts) => ({ id, type, texts });
const gift = (roles) => ({ id: "v1", type: "Gift", roles });
const listing = (entities, ...events) => ({ entities, events });
const [car, abel] = [entity("e1", "Asset", "my car"), entity("e2", "Heir", "Abel", "he")];

test.each([
  ["", "", 1],
  ["a", "", 0],
  ["tide", "diet", 0.25],
  ["diet", "tide", 0.5],
  ["a😀", "b😀", 0.5],
  [`x${"ab".repeat(110)}`, "ab".repeat(110), 0],
  ["ab".repeat(110), `${"ab".repeat(110)}x`, 440 / 441],
])("the ratio is that of Python's difflib (%#)", (gold, predicted, ratio) => {
  expect(stringRatio(lettersOf(gold), lettersOf(predicted))).toBe(ratio);
});

test("a string must be above the threshold, whatever its type", () => {
  const [gold, predicted] = [
    listing([entity("e1", "Asset", "abcdefghij")]),
    listing([entity("p1", "Heir", "abcdefgxyz")]),
  ];
  expect(scoreBySimilarity(gold, predicted).strings).toEqual({ right: 0, predicted: 1, gold: 1 });
  expect(scoreBySimilarity(gold, predicted, 0.69).strings.right).toBe(1);
});

test("an entity is paired within its type before a closer one of another", () => {
  const predicted = listing([entity("p1", "Heir", "my car"), entity("p2", "Asset", "boat")]);
  expect(scoreBySimilarity(listing([car]), predicted).strings.right).toBe(0);
});

test("with no entities predicted, the gold's events are charged", () => {
  expect(scoreBySimilarity(listing([car, abel], gift({})), listing([], gift({})))).toEqual({
    strings: { right: 0, predicted: 0, gold: 1 },
    events: { right: 0, predicted: 1, gold: 1 },
  });
});

test("with no strings on the first prediction, entities are charged", () => {
  expect(scoreBySimilarity(listing([car, abel]), listing([{ id: "p1", type: "Asset" }])).strings).toEqual({
    right: 0,
    predicted: 1,
    gold: 2,
  });
});

test("an argument is right if its entity was paired, even with nothing in common", () => {
  const predicted = listing([entity("p1", "Heir", "XYZ")], gift({ Asset: ["p1"] }));
  expect(scoreBySimilarity(listing([car], gift({ Asset: ["e1"] })), predicted).events.right).toBe(1);
});

test("an event at the threshold passes, and among rivals the type's letters count as matches", () => {
  const gold = listing([car, abel], gift({ Asset: ["e1"], Heir: ["e2"] }));
  const half = gift({ Asset: ["e1"] });
  expect(scoreBySimilarity(gold, listing([car, abel], half)).events.right).toBe(0);
  expect(scoreBySimilarity(gold, listing([car, abel], half), 2 / 3).events.right).toBe(1);
  expect(scoreBySimilarity(gold, listing([car, abel], half, gift({}))).events).toEqual({
    right: 1,
    predicted: 2,
    gold: 1,
  });
});
