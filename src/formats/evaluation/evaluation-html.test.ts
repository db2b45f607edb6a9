import { expect, test } from "vitest";
import { evaluate } from "../../evaluation/evaluate.js";
import { codingSchema, giftSchema, mention, pair, value } from "../../testing/gift-records.js";
import { evaluationHtml } from "./evaluation-html.js";

const values = [value("boat", "my boat", { confidence: 0.9 }), value("car", "my car", { confidence: 0.4 })];
const evaluation = evaluate([pair({ values: [value("car", "my car")] }, { values })], codingSchema);

test("draws every plot, marks each error's span, and refers to nothing outside", () => {
  const learningCurve = [{ examples: 4, f1: { values: { value: 0.5, low: 0.4, high: 0.6 } } }];
  const page = evaluationHtml({ ...evaluation, learningCurve });
  const all = (pattern) => Array.from(page.matchAll(pattern), (match) => match[1]);
  expect(all(/<figcaption>(.*?)</g)).toEqual([
    "Recall against candidates shown",
    "ROC",
    "Precision and recall",
    "Reliability",
    "F1 against examples",
  ]);
  expect(all(/<mark>(.*?)</g)).toEqual(["my car", "my boat"]);
  expect(page).not.toMatch(/<script|<link|src=|url\(|https?:|NaN|undefined/);
});

test("copes with nothing to count", () => {
  for (const schema of [giftSchema, codingSchema])
    expect(evaluationHtml(evaluate([pair()], schema))).not.toMatch(/NaN|undefined|Infinity/);
});

test("a user's text stays text", () => {
  const odd = `<i title="x">&\u001b`;
  const mentions = [mention(odd, "I", { start: 0, end: odd.length, quote: odd })];
  const page = evaluationHtml(
    evaluate([pair({ id: odd, text: odd + odd }, { mentions })], { ...giftSchema, name: odd }),
  );
  expect(page).not.toContain("<i ");
  expect(page).not.toContain("\u001b");
  expect(page).toContain("<mark>&#60;i title=&#34;x&#34;&#62;&#38;\ufffd</mark>");
});
