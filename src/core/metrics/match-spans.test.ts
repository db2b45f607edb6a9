import { expect, test } from "vitest";
import { mention, pair, spanOf } from "../../testing/gift-records.js";
import { countDistinctStrings, countSameTexts, countSimilar, countSimilarLabels } from "./lenient-counts.js";
import { matchEvents } from "./match-events.js";
import { matchEntities, matchMentions, matchRelations } from "./match-spans.js";

const results = (outcomes) => outcomes.map(({ result, summary }) => `${result} ${summary}`);
const [car, boat, abel] = [mention("Asset", "my car"), mention("Asset", "my boat"), mention("Heir", "Abel")];
const abelAgain = { ...abel, ...spanOf("Abel", 30), id: "again" };
const gift = (roles, id = "v1") => ({ id, type: "Gift", roles });

test("a mention needs its type and offsets, and matches once", () => {
  const mentions = [{ ...car, confidence: 0.2 }, { ...car, confidence: 0.9 }, abelAgain, { ...boat, type: "Heir" }];
  const outcomes = matchMentions(pair({ mentions: [car, boat, abel] }, { mentions }));
  expect(results(outcomes)).toEqual([
    "wrong Abel",
    "wrong my boat",
    "right my car",
    "wrong my car",
    "missed my boat",
    "missed Abel",
  ]);
  expect(outcomes[2].confidence).toBe(0.9);
});

test("rejected findings, and types that the gold is not complete for, do not count", () => {
  const gold = { mentions: [{ ...car, verdict: "rejected" }, abel], complete: ["Asset"] };
  expect(results(matchMentions(pair(gold, { mentions: [car, abelAgain, { ...boat, verdict: "rejected" }] })))).toEqual([
    "wrong my car",
  ]);
});

test("an entity needs all its mentions, under any id", () => {
  const joined = (entity) => ({
    mentions: [
      { ...abel, entity },
      { ...abelAgain, entity },
    ],
  });
  expect(results(matchEntities(pair(joined("e1"), joined("x"))))).toEqual(["right Abel"]);
  expect(results(matchEntities(pair(joined("e1"), { mentions: [abel] })))).toEqual(["wrong Abel", "missed Abel"]);
});

test.each([
  [{}, "right Abel → my car"],
  [{ negated: true }, "wrong not: Abel → my car"],
  [{ from: "my car", to: "Abel" }, "wrong my car → Abel"],
  [{ to: undefined }, "wrong Abel"],
  [{ to: "nothing" }, "wrong Abel → ?"],
])("a relation changed by %o is %s", (change, expected) => {
  const side = (rest) => ({
    mentions: [car, abel],
    relations: [{ id: "r", type: "receives", from: "Abel", to: "my car", ...rest }],
  });
  expect(results(matchRelations(pair({ ...side({}), complete: ["receives"] }, side(change))))[0]).toBe(expected);
});

test("an event's arguments are identified by their strings, not their ids", () => {
  const gold = { mentions: [car, boat, abel], events: [gift({ Asset: ["my car"], Heir: ["Abel"] })] };
  const mentions = [{ ...boat, id: "my car" }, { ...car, id: "x" }, abelAgain];
  const events = [gift({ Heir: ["again"], Asset: ["x"] }), gift({ Asset: ["my car"], Heir: ["again"] }, "v2")];
  expect(results(matchEvents(pair(gold, { mentions, events })))).toEqual([
    "right Heir: Abel; Asset: my car",
    "wrong Asset: my boat; Heir: Abel",
  ]);
});

test("a nested event counts by its type", () => {
  const side = (id) => ({ events: [gift({ After: [id] }), { id, type: "Death", roles: {} }] });
  expect(results(matchEvents(pair(side("v2"), side("v9"))))).toEqual(["right After: Death", "right "]);
});

test("lenient scorers ignore position", () => {
  const moved = pair({ mentions: [abel, car] }, { mentions: [abelAgain, abelAgain] });
  expect(countSameTexts(moved)).toEqual({ right: 1, predicted: 2, gold: 2 });
  expect(countDistinctStrings(moved)).toEqual({ right: 1, predicted: 1, gold: 2 });
});

test("labels are similar where one holds the other's first word", () => {
  const side = (...labels) => ({ mentions: labels.map((label) => ({ ...car, label })) });
  const labelled = pair(
    side("create claim", "pay", "file form"),
    side("Create invoice", "repay loan", "create bill", undefined),
  );
  expect(countSimilarLabels(labelled)).toEqual({ right: 2, predicted: 3, gold: 3 });
});

test("an entity of a type that is not scored still fills a role", () => {
  const side = { mentions: [car, abel], events: [gift({ Heir: ["Abel"] })] };
  const one = { right: 1, predicted: 1, gold: 1 };
  expect(countSimilar(pair({ ...side, complete: ["Asset", "Gift"] }, side))).toEqual({ strings: one, events: one });
});
