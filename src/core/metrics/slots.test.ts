import { expect, test } from "vitest";
import { codingSchema, pair, record, value } from "../../testing/gift-records.js";
import { isHit } from "./is-hit.js";
import { reviewAsGold } from "./review-as-gold.js";
import { matchSlot, slotsOf } from "./slots.js";

const slots = (gold, values, change = {}) =>
  slotsOf(pair(gold, { values }), [{ ...codingSchema.variables[0], ...change }]);
const results = (...input) =>
  slots(...input)
    .flatMap(matchSlot)
    .map(({ result, summary }) => `${result} ${summary}`);
const proposed = (name, quote, confidence = 0.5, rest = {}) => value(name, quote, { confidence, ...rest });
const car = value("car", "my car");

test.each([
  ["overlapping evidence", proposed("car", "give my"), car, true],
  ["another place", proposed("car", "the car"), car, false],
  ["another value", proposed("boat", "my car"), car, false],
  ["gold without evidence", proposed("car", "the car"), value("car"), true],
  ["a speaker's gold", proposed("car", "the car"), { ...car, speaker: "Edda" }, true],
  ["a proposal without evidence", proposed("car"), value("car"), false],
  ["too much evidence", { ...proposed("car"), evidence: [{ start: 0, end: 601, quote: "" }] }, car, false],
  ["a person's value without evidence", value("car"), value("car"), true],
  ["a number", proposed(12, "my car"), value(12), true],
  ["a less exact date", proposed("2020-03", "my car"), value("2020-03-01"), false],
  ["text in another case", proposed("Old  Town", "my car"), value("old town"), true],
])("a hit, given %s", (_, candidate, gold, expected) => {
  expect(isHit(candidate, gold)).toBe(expected);
});

test("only the best candidate is the prediction, unless several values can hold", () => {
  const gold = { values: [car, value("boat", "my boat")] };
  const values = [proposed("car", "my car", 0.4), proposed("boat", "my boat", 0.8), proposed("boat", "Cora", 0.6)];
  expect(slots(gold, values)[0].answers.map(({ rank }) => rank)).toEqual([3, 1]);
  expect(results(gold, values)).toEqual(["right boat", "missed car"]);
  expect(results(gold, values, { multiple: true })).toEqual(["right boat", "right car"]);
});

test("one value accepted twice is one answer, found in either place", () => {
  expect(results({ values: [car, value("car", "the car")] }, [proposed("car", "the car")])).toEqual(["right car"]);
});

test("an incomplete record is scored only where a value was accepted, and null is not stated", () => {
  const values = [proposed("car", "my car")];
  expect(results({ complete: [], values: [{ ...car, verdict: "rejected" }] }, values)).toEqual([]);
  expect(results({ complete: [], values: [value(null)] }, values)).toEqual(["wrong car"]);
  expect(results({ complete: ["gift"] }, values)).toEqual(["wrong car"]);
  expect(results({ values: [car] }, [proposed(null)])).toEqual(["missed car"]);
});

test("each speaker has a slot, even one who states nothing", () => {
  const gold = {
    turns: ["Edda", "Ilsa", "Olaf"].map((speaker) => ({ speaker })),
    values: [{ ...car, speaker: "Edda" }],
  };
  const values = [proposed("car", "my car", 0.5, { speaker: "Ilsa" })];
  expect(slots(gold, values, { perSpeaker: true })).toHaveLength(3);
  expect(results(gold, values, { perSpeaker: true })).toEqual(["missed Edda: car", "wrong Ilsa: car"]);
});

test("a review from the gold accepts hits, notes relevant passages, and leaves the unknown open", () => {
  const values = [
    proposed("car", "car"),
    proposed("boat", "car"),
    proposed("car", "Cora"),
    proposed("x", "car", 0.5, { variable: "other" }),
  ];
  expect(reviewAsGold(record({ values: [car], complete: ["gift"] }), record({ values }))).toEqual(
    record({
      complete: [],
      values: [
        { ...values[0], verdict: "accepted" },
        { ...values[1], verdict: "rejected", relevant: true },
        { ...values[2], verdict: "rejected" },
        values[3],
      ],
    }),
  );
});
