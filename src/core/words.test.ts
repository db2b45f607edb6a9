import fc from "fast-check";
import { expect, it } from "vitest";
import { findWords, isPronoun, plainText } from "./words.js";

const wordsOf = (text) => findWords(text).map(({ start, end }) => text.slice(start, end));

it.each([
  ["Edda's car, £4,500.", ["Edda", "'s", "car", ",", "£", "4", ",", "500", "."]],
  ["O’Dell won’t 'sign'", ["O", "’", "Dell", "won", "’t", "'", "sign", "'"]],
  ["cafe\u0301 किताब", ["cafe\u0301", "किताब"]],
  ["契約はNDA2です", ["契", "約", "は", "NDA2", "で", "す"]],
  ["ok🙂𠮷", ["ok", "🙂", "𠮷"]],
  ["a".repeat(70), ["a".repeat(32), "a".repeat(32), "a".repeat(6)]],
  [" \n\u00a0", []],
])("finds the words of %j", (text, expected) => {
  expect(wordsOf(text)).toEqual(expected);
});

it("gives offsets in the whole text for words within a range", () => {
  expect(findWords("I give my car", { start: 2, end: 9 })).toEqual([
    { start: 2, end: 6 },
    { start: 7, end: 9 },
  ]);
});

it("covers all but the spaces once, and splits no surrogate pair", () => {
  const unit = fc.oneof(
    fc.constantFrom("a", "s", "'", " ", "\n", "\u0301", "約", "🙂"),
    fc.string({ unit: "binary", maxLength: 1 }),
  );
  const property = fc.property(fc.string({ unit, maxLength: 80, size: "max" }), (text) => {
    const words = wordsOf(text);
    expect(words.join("")).toBe(text.replace(/\s/g, ""));
    expect(words.filter((word) => !word.isWellFormed())).toEqual([]);
  });
  fc.assert(property);
});

it("makes text plain, joining only lower-case words across a line break", () => {
  expect(plainText("  The con-\r\nﬁdential\tAnglo-\nSaxon\u00a0ﬁle\n")).toBe("The confidential Anglo- Saxon file");
});

it("knows pronouns in any case, and only whole", () => {
  expect(["I", "Their", "theme", "his car"].map(isPronoun)).toEqual([true, true, false, false]);
});
