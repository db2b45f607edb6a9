import fc from "fast-check";
import { expect, it } from "vitest";
import { ground } from "./ground.js";

const wordsOf = (letters, minLength, maxLength) =>
  fc.array(fc.string({ unit: fc.constantFrom(...letters), minLength: 4, maxLength: 9 }), {
    minLength,
    maxLength,
    size: "max",
  });
const filler = wordsOf("bdghkmpuy", 0, 400).map((words) => words.join(" "));
const planted = wordsOf("aéfilnorstß", 8, 20);

const distortions = [
  (span) => span.toUpperCase(),
  (span) => span.normalize("NFD"),
  (span) => span.replaceAll("fi", "ﬁ"),
  (span) => span.replaceAll(" ", "\u00a0\r\n"),
  (span) => span.replace(/(?<=[a-z])(?=n)/g, "-\n"),
  (span) => span.replace(/(?<=[a-z])(?=r)/g, " "),
  (span) => span.replace(/(?<=[a-z])(?=t)/g, "\u00ad"),
  (span) => span.replaceAll("o", "ｏ"),
];

function plant(before, span, after, quote) {
  const start = before.length + 1;
  return { found: ground(`${before} ${span} ${after}`, [{ quote }])[0], start, end: start + span.length };
}

it("finds a planted span exactly, however it is written", () => {
  fc.assert(
    fc.property(filler, planted, filler, fc.shuffledSubarray(distortions), (before, words, after, chosen) => {
      const quote = words.join(" ");
      const { found, start, end } = plant(
        before,
        chosen.reduce((span, distort) => distort(span), quote),
        after,
        quote,
      );
      expect(found).toEqual({ start, end, match: "exact" });
    }),
  );
});

it("finds a planted span loosely when a word inside is changed, added or dropped", () => {
  const edit = fc.constantFrom([1, "1234"], [0, "1234"], [1]);
  fc.assert(
    fc.property(filler, planted, filler, edit, (before, words, after, change) => {
      const { found, start, end } = plant(before, words.join(" "), after, words.toSpliced(4, ...change).join(" "));
      expect(found).toEqual({ start, end, match: "loose" });
    }),
  );
});

it("does not ground an invented quote on the words that it shares", () => {
  fc.assert(
    fc.property(filler, planted, filler, (before, words, after) => {
      expect(plant(before, "and of the", after, `and of the ${words.join(" ")}`).found).toBeNull();
    }),
  );
});

it("returns whole characters inside the text for any input", () => {
  const awkward = fc.constantFrom(..."a1 .…-'ﬁ½林\n".split(""), "\u0301", "\u200d", "\ud83d", "\ude00", "😀", "𐄀");
  const anyText = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: awkward, maxLength: 30, size: "max" }));
  fc.assert(
    fc.property(anyText, anyText, fc.nat(20), fc.nat(20), (text, other, from, length) => {
      const items = [text, other, text.slice(from, from + length)].map((quote) => ({ quote, speaker: other }));
      for (const { start, end } of ground(text, items).filter(Boolean)) {
        expect(start >= 0 && start < end && end <= text.length).toBe(true);
        for (const edge of [start, end].filter((offset) => offset > 0)) {
          expect(text.codePointAt(edge - 1)).toBeLessThan(0x10000);
          expect(text.slice(edge - 1)).not.toMatch(/^\p{L}\p{M}/u);
        }
      }
    }),
    { numRuns: 2000 },
  );
});
