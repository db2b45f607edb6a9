import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { contains } from "../../core/span.js";
import { splitPassages } from "./split-passages.js";
import { splitSentences } from "./split-sentences.js";

const split = (text, maxLength) => splitPassages({ id: "a", text }, { maxLength });
const quotes = (text, ranges) => ranges.map(({ start, end }) => text.slice(start, end));

describe("splitPassages", () => {
  it.each([
    ["The van is here. It weighs 18.75 tonnes today.", 32, ["The van is here.", "It weighs 18.75 tonnes today."]],
    ["We thanked the crew. Marisol Teague spoke.", 28, ["We thanked the crew.", "Marisol Teague spoke."]],
    ["🙂".repeat(9), 5, ["🙂🙂", "🙂🙂", "🙂🙂", "🙂", "🙂🙂"]],
  ])("splits %j to %i", (text, maxLength, expected) => {
    expect(quotes(text, split(text, maxLength))).toEqual(expected);
  });

  it("reaches a name at the end of a long text", () => {
    const text = `${"The line ran as usual. ".repeat(120)}Ivo Sarn stopped it.`;
    expect(split(text).at(-1)).toEqual({ start: 2760, end: 2780, leadIns: [], block: 0 });
  });

  it("keeps all of a very long word", () => {
    const text = "a".repeat(100_000);
    expect(quotes(text, split(text)).join("")).toBe(text);
  });

  it("gives the pieces of an inline list the sentence's opening", () => {
    const text = "The Recipient shall not: (a) copy the plans or the prices; or (b) show them to any other person.";
    const passages = split(text, 40);
    expect(quotes(text, passages)).toEqual([
      "The Recipient shall not:",
      "(a) copy the plans or the prices; or",
      "(b) show them to any other person.",
    ]);
    expect(passages.map(({ leadIns }) => quotes(text, leadIns))).toEqual([
      [],
      ["The Recipient shall not:"],
      ["The Recipient shall not:"],
    ]);
  });

  it("covers any text with ordered, trimmed, short passages that lie inside sentences", () => {
    const part = fc.oneof(
      fc.constantFrom(" ", " ", "\n", "\r\n", "\n\n", ". ", ":", "; ", "(a) ", "4.1", "- ", "# ", "|", "。", "🙂"),
      fc.constantFrom("Mr.", "The", "word", "TERM", "shall not", "18.75", "\u00A0", "\f"),
      fc.string({ unit: "binary", maxLength: 4 }),
    );
    fc.assert(
      fc.property(fc.array(part, { size: "medium" }), fc.integer({ min: 2, max: 80 }), (parts, maxLength) => {
        const text = parts.join("");
        const passages = split(text, maxLength);
        const sentences = splitSentences({ id: "a", text });
        expect(quotes(text, passages).join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
        for (const [index, passage] of passages.entries()) {
          const quote = text.slice(passage.start, passage.end);
          expect(quote).toMatch(/^\S(?:.*\S)?$/su);
          expect(quote).not.toMatch(/\p{Surrogate}/u);
          expect(quote.length).toBeLessThanOrEqual(maxLength);
          expect(passage.start).toBeGreaterThanOrEqual(passages[index - 1]?.end ?? 0);
          expect(passage.leadIns.every(({ end }) => end <= passage.start)).toBe(true);
          expect(sentences.some((sentence) => contains(sentence, passage))).toBe(true);
        }
      }),
    );
  });
});
