import fc from "fast-check";
import { expect, test } from "vitest";
import { parseSchema } from "../core/parse/parse-schema.js";
import { Reading } from "../extractors/reading.js";
import { rankValues } from "./rank-values.js";

const { variables } = parseSchema({
  variables: { one: { values: ["a", "b"] }, many: { values: ["a", "b"], multiple: true } },
});
const thresholds = new Map(variables.map((variable) => [variable, 0.5]));
const TEXT = "Word after word. ".repeat(100);

const candidate = (value, start, end, confidence, rest = {}) => ({
  variable: "one",
  value,
  evidence: { start, end },
  confidence,
  by: "x",
  ...rest,
});
const rank = (candidates, top?, text = TEXT) =>
  rankValues(new Reading({ id: "a", text }, { top }), thresholds, candidates);
const brief = (values) =>
  values.map(({ value, evidence: [{ start, end }], confidence }) => [value, start, end, confidence]);

test("extractors that agree on overlapping words make one surer finding", () => {
  expect(rank([candidate("a", 0, 10, 0.4), candidate("a", 5, 16, 0.4, { by: "y", reason: "So." })])).toEqual([
    {
      id: "a1",
      variable: "one",
      value: "a",
      confidence: 0.64,
      evidence: [{ start: 0, end: 16, quote: "Word after word." }],
      by: ["x", "y"],
      reason: "So.",
    },
  ]);
});

test("an extractor cannot second itself", () => {
  expect(brief(rank([candidate("a", 0, 10, 0.4), candidate("a", 5, 16, 0.3)], 5))).toEqual([["a", 0, 16, 0.4]]);
});

test.each([
  ["only touch", candidate("a", 400, 410, 0.6)],
  ["differ in value", candidate("b", 0, 400, 0.6)],
  ["would pass 600 characters", candidate("a", 300, 601, 0.6)],
])("candidates that %s stay apart", (_, other) => {
  expect(brief(rank([other, candidate("a", 0, 400, 0.7)], 5))).toEqual([
    ["a", 0, 400, 0.7],
    [other.value, other.evidence.start, other.evidence.end, 0.6],
  ]);
});

test("below the threshold it abstains, unless asked for the top few; a tie goes to the earlier", () => {
  const doubtful = [candidate("a", 40, 50, 0.2), candidate("b", 20, 30, 0.2), candidate("a", 0, 10, 0.1)];
  expect(rank(doubtful)).toEqual([]);
  expect(brief(rank(doubtful, 2))).toEqual([
    ["b", 20, 30, 0.2],
    ["a", 40, 50, 0.2],
  ]);
});

test("gives the best for each speaker, and each value's best where several can hold, in the schema's order", () => {
  const own = (rest) => [
    candidate("a", 0, 5, 0.6, rest),
    candidate("b", 10, 15, 0.9, rest),
    candidate("b", 20, 25, 0.8, rest),
  ];
  const values = rank([
    ...own({ variable: "many" }),
    ...own({ speaker: "Ana" }),
    candidate("a", 30, 35, 0.5, { speaker: "Bo" }),
  ]);
  expect(
    values.map(({ id, variable, speaker, value, confidence }) => [id, variable, speaker, value, confidence]),
  ).toEqual([
    ["a1", "one", "Ana", "b", 0.9],
    ["a2", "one", "Bo", "a", 0.5],
    ["a3", "many", undefined, "b", 0.9],
    ["a4", "many", undefined, "a", 0.6],
  ]);
});

test("a list item comes with its lead-in", () => {
  const text = "The tenant must not:\n(a) keep pets; or\n(b) smoke.";
  expect(rank([candidate("a", text.indexOf("(b)"), text.length, 0.9)], 1, text)[0].context).toBe(
    "The tenant must not:",
  );
});

test("merging covers every candidate, stays within 600 characters, and ranks by confidence", () => {
  const any = fc
    .tuple(
      fc.constantFrom("a", "b"),
      fc.nat(1000),
      fc.integer({ min: 1, max: 600 }),
      fc.nat(100),
      fc.constantFrom("x", "y"),
    )
    .map(([value, start, length, percent, by]) => candidate(value, start, start + length, percent / 100, { by }));
  fc.assert(
    fc.property(fc.array(any), (candidates) => {
      const ranked = brief(rank(candidates, 100));
      expect(ranked).toEqual(ranked.toSorted((a, b) => b[3] - a[3]));
      for (const [, start, end] of ranked) expect(end - start).toBeLessThanOrEqual(600);
      for (const { value, evidence, confidence } of candidates)
        expect(
          ranked.some(
            (own) => own[0] === value && own[1] <= evidence.start && own[2] >= evidence.end && own[3] >= confidence,
          ),
        ).toBe(true);
    }),
  );
});
