import { expect, test } from "vitest";
import { evaluate } from "../../evaluation/evaluate.js";
import { codingSchema, giftSchema, mention, pair, value } from "../../testing/gift-records.js";
import { evaluationTable } from "./evaluation-table.js";

test("aligns the figures, and shows only the sections that apply", () => {
  const car = { values: [value("car", "my car")] };
  const pairs = Array.from({ length: 10 }, () => pair(car, car));
  expect(evaluationTable(evaluate(pairs, codingSchema, { top: 1 }))).toMatchInlineSnapshot(`
    "Values
      Variable  Gold  Predicted          Precision             Recall                 F1
      All         10         10  1.000 (1.00–1.00)  1.000 (1.00–1.00)  1.000 (1.00–1.00)
      gift        10         10  1.000 (1.00–1.00)  1.000 (1.00–1.00)  1.000 (1.00–1.00)

    Candidates
      Best  Shown          Precision             Recall  Minority recall  Mean recall
      1        10  1.000 (1.00–1.00)  1.000 (1.00–1.00)                –        1.000
      nDCG@1: 1.000. Minority recall leaves out each variable's commonest value; mean recall is over variables.

    Abstention
      Gold value  Cases  Abstained  Share
      Stated         10          0  0.000
      Not stated      0          0      –

    10 documents, 0 errors. 95% intervals are in brackets.
    "
  `);
});

test("sends no control character to the terminal", () => {
  const odd = "a\u001b[2J\u009bb";
  const table = evaluationTable(evaluate([pair({}, { mentions: [mention(odd, "Abel")] })], giftSchema));
  expect(table).toContain("a\ufffd[2J\ufffdb");
  expect(table.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});
