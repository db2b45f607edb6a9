import fc from "fast-check";
import { expect, test } from "vitest";
import { expandMarks } from "./expand-marks.js";

test("a chain links each id to the next", () => {
  expect(expandMarks({ marked: "Go.", relations: { flow: "a > b > c" } }).relations).toEqual([
    { type: "flow", from: "a", to: "b" },
    { type: "flow", from: "b", to: "c" },
  ]);
});

test("words may have several labels, and a repeated id names the same entity", () => {
  expect(expandMarks({ marked: "{Ann|Vet#a|Owner} and {she|Vet#a}" }).mentions).toEqual([
    { id: "a", type: "Vet", entity: "a", start: 0, end: 3 },
    { type: "Owner", start: 0, end: 3 },
    { type: "Vet", entity: "a", start: 8, end: 11 },
  ]);
});

test("any text survives being escaped and marked", () => {
  const words = fc.string({ unit: fc.constantFrom("a", " ", "\n", "😀", "{", "}", "|", "\\", "#", "="), minLength: 1 });
  const escape = (text) => text.replace(/[\\{}|]/g, "\\$&");
  fc.assert(
    fc.property(words, words, (before, inside) => {
      const { text, mentions } = expandMarks({ marked: `.${escape(before)}{${escape(inside)}|Vet}` });
      expect(text).toBe(`.${before}${inside}`);
      expect(mentions).toEqual([{ type: "Vet", start: 1 + before.length, end: text.length }]);
    }),
  );
});
