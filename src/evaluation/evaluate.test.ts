import fc from "fast-check";
import { expect, test } from "vitest";
import { codingSchema, giftSchema, mention, pair, record, value } from "../testing/gift-records.js";
import { evaluate } from "./evaluate.js";
import { pairRecords } from "./pair-records.js";

const [car, boat, abel] = [mention("Asset", "my car"), mention("Asset", "my boat"), mention("Heir", "Abel")];

test("gives strict scores by type, and only the sections that apply", () => {
  const evaluation = evaluate([pair({ mentions: [car, boat, abel] }, { mentions: [car, abel] })], giftSchema);
  expect(Object.keys(evaluation.strict)).toEqual(["mentions", "entities", "relations", "events"]);
  expect(evaluation.candidates).toBeUndefined();
  expect(evaluation.confidence).toEqual({});
  expect(evaluation.strict.mentions).toMatchObject({
    precision: { value: 1 },
    recall: { value: 2 / 3 },
    f1: { value: 0.8 },
    macroF1: (2 / 3 + 1) / 2,
    types: [
      { name: "Asset", right: 1, predicted: 1, gold: 2 },
      { name: "Heir", right: 1 },
    ],
  });
});

test("scores candidates, abstention and confidence", () => {
  const proposed = (name, confidence) => value(name, name, { confidence });
  const evaluation = evaluate(
    [
      pair({ values: [value("car", "car")] }, { values: [proposed("car", 1)] }),
      pair({ values: [value("car", "car")] }, {}),
      pair({ values: [value("boat", "boat")] }, { values: [proposed("car", 0.75), proposed("boat", 0.5)] }),
      pair({}, { values: [proposed("car", 0.25)] }),
    ],
    codingSchema,
    { top: 2 },
  );
  expect(evaluation.lenient).toBeUndefined();
  expect(evaluation.candidates).toMatchObject({
    atK: [
      { k: 1, shown: 3, precision: { value: 1 / 3 }, recall: { value: 1 / 3 }, minorityRecall: { value: 0 } },
      { k: 2, shown: 4, precision: { value: 0.5 }, recall: { value: 2 / 3 }, minorityRecall: { value: 1 } },
    ],
    ndcg: (1 + 1 / Math.log2(3)) / 3,
    recallByShown: [
      [0, 0],
      [0.25, 1 / 3],
      [0.5, 1 / 3],
      [0.75, 2 / 3],
      [1, 2 / 3],
    ],
    abstention: { stated: 3, unstated: 1, abstainedOnStated: 1, abstainedOnUnstated: 0, auc: 2 / 3 },
  });
  expect(evaluation.confidence.values).toMatchObject({ rocAuc: 0.75, calibrationError: 1 / 3 });
});

test("lists an error once, with the words round it", () => {
  const text = `${"before ".repeat(30)}my car${" after".repeat(30)}`;
  const { errors } = evaluate([pair({ text, mentions: [{ ...car, start: 210, end: 216 }] }, { text })], giftSchema);
  expect(errors).toEqual([
    {
      document: "will",
      kind: "mentions",
      type: "Asset",
      result: "missed",
      summary: "my car",
      start: 210,
      context: [
        { text: `… ${"before ".repeat(11)}`, marked: false },
        { text: "my car", marked: true },
        { text: `${" after".repeat(13)} …`, marked: false },
      ],
    },
  ]);
});

test("swapping gold and prediction swaps precision and recall, and the result is repeatable JSON", () => {
  const side = fc.subarray([car, boat, abel]).map((mentions) => ({ mentions }));
  fc.assert(
    fc.property(fc.array(fc.tuple(side, side), { minLength: 1, maxLength: 4 }), (sides) => {
      const run = () =>
        evaluate(
          sides.map(([a, b]) => pair(a, b)),
          giftSchema,
        );
      const swapped = evaluate(
        sides.map(([a, b]) => pair(b, a)),
        giftSchema,
      );
      expect(swapped.strict.mentions.recall).toEqual(run().strict.mentions.precision);
      expect(JSON.parse(JSON.stringify(run()))).toEqual(run());
    }),
    { numRuns: 15 },
  );
});

test("says what it left out", () => {
  const long = { mentions: [{ ...car, quote: "x".repeat(10_001) }] };
  const predicted = { mentions: [abel, { ...car, type: "Pet" }], problems: [{ code: "passage-failed", message: "" }] };
  expect(
    evaluate([pair({ complete: ["Asset"] }, predicted), pair({ ...long, id: "long" }, long)], giftSchema).warnings,
  ).toEqual([
    'Predicted, but not in the schema: "Pet".',
    'Predicted in records that are not "complete" for them, and not scored there: "Heir".',
    'Extraction reported problems, which may lower recall: "will".',
    "With fewer than 10 documents, the intervals are too narrow to trust.",
    'Too many mentions to compare by similarity, so left out of those scores: "long".',
  ]);
});

test("refuses no records and senseless options", () => {
  expect(() => evaluate([], giftSchema)).toThrow("no gold records");
  expect(() => evaluate([pair()], giftSchema, { threshold: 70 })).toThrow(
    "threshold is 70. Give a similarity from 0 to 1",
  );
  expect(() => evaluate([pair()], giftSchema, { top: 0 })).toThrow("top is 0. Give a whole number from 1 to 100.");
});

test("pairing by id reports every mismatch", () => {
  const named = (id, rest = {}) => record({ id, mentions: [car], ...rest });
  const { pairs, mismatches, warnings } = pairRecords(
    ["a", "a", "b", "c"].map((id) => named(id)),
    [named("c", { text: "Other words." }), named("a"), named("a", { mentions: [] }), named("z")],
  );
  expect(pairs.map(({ predicted }) => predicted)).toEqual([named("a"), record({ id: "b" }), record({ id: "c" })]);
  expect(mismatches).toEqual({
    missing: ["b"],
    unknown: ["z"],
    repeatedGold: ["a"],
    repeatedPredictions: ["a"],
    textDiffers: ["c"],
  });
  expect(warnings).toHaveLength(5);
});
