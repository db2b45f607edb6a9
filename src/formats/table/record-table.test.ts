import fc from "fast-check";
import { expect, test } from "vitest";
import { codingSchema, giftSchema, mention, record, spanOf, value } from "../../testing/gift-records.js";
import { recordTable, suggestionsNote } from "./record-table.js";

const style = { width: 40, color: false };

test("shows events, then relations, then entities", () => {
  const sure = { confidence: 0.9 };
  const findings = {
    mentions: [
      mention("Asset", "my car", { ...sure, entity: "car", attributes: { kind: "goods" } }),
      mention("Heir", "Abel", { ...sure, page: 2 }),
      mention("Asset", "the car", { entity: "car" }),
    ],
    relations: [{ id: "r", type: "receives", from: "Abel", to: "my car", negated: true, ...sure }],
    events: [{ id: "v", type: "Gift", trigger: spanOf("give"), roles: { Heir: ["Abel"], Asset: ["car"] }, ...sure }],
  };
  expect(recordTable(record(findings), giftSchema, style)).toBe(`will
  Gift “give”  0.90
      Asset  my car
      Heir   Abel

  receives
      not: “Abel” → “my car” (0.90)

  Asset
      “my car” = “the car” (kind: goods,
      2 mentions, 0.90)
  Heir
      “Abel” (0.90, page 2)

`);
});

test("shows a value with its speaker, lead-in and reason", () => {
  const values = [value("car", "my car", { speaker: "Edda", confidence: 0.5, context: "I give:", reason: "Said so." })];
  expect(recordTable(record({ values }), codingSchema, style)).toBe(`will
  Variable     Value  Confidence
  gift (Edda)  car    0.50
      [I give:] “my car” Said so.

`);
});

test("says when there is nothing, and what went wrong", () => {
  const problems = [{ code: "model-failed", message: "No memory." }];
  expect(recordTable(record({ problems }), giftSchema, style)).toBe(
    "will\n  Nothing found.\n  Problem: No memory.\n\n",
  );
});

test("the note names the items that have no examples", () => {
  expect(suggestionsNote([], false, style)).toBe("");
  expect(suggestionsNote(["a", "b"], false, { width: 200 })).toMatch(
    /^There are no examples of a, b, so their answers are suggestions/,
  );
});

test("no field can put a control character in the table", () => {
  const odd = fc.string({ unit: fc.constantFrom("a", " ", "\u001b", "\u009b", "\r", "\0", "\b", "\u202e", "\u2066") });
  fc.assert(
    fc.property(odd, (text) => {
      const span = { start: 0, end: 1, quote: text };
      const findings = {
        id: text,
        mentions: [{ id: "m", type: text, ...span, attributes: { [text]: text } }],
        relations: [{ id: "r", type: text, from: "m" }],
        events: [{ id: "v", type: text, trigger: span, roles: { [text]: ["m", "v"] } }],
        values: [
          { id: "a", variable: text, value: text, speaker: text, context: text, reason: text, evidence: [span] },
        ],
        problems: [{ code: "x", message: text }],
      };
      expect(recordTable(record(findings), giftSchema, style) + suggestionsNote([text], false, style)).not.toMatch(
        /(?!\n)[\p{Cc}\u202e\u2066]/u,
      );
    }),
  );
});
