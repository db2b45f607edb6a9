import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decodeText } from "./decode-text.js";

test.each(["to the café and the end", "It’s the end of the day", "in the 😀"])("reads %s as UTF-8", (text) => {
  expect(decodeText(Buffer.from(text))).toBe(text);
});

test("never misreads valid UTF-8", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", maxLength: 3 }), (middle) => {
      const text = `and the ${middle} of the\r\n`;
      expect(decodeText(Buffer.from(text))).toBe(text);
    }),
  );
});

test.each([
  ["utf8", true],
  ["utf16le", true],
  ["utf16be", true],
  ["utf16le", false],
  ["windows-1252", false],
])("reads %s (byte order mark: %s)", (encoding, addBOM) => {
  const text = "I leave £500 to Renée,\r\nand “the rest” to my son.";
  expect(decodeText(Buffer.from(iconv.encode(text, encoding, { addBOM })))).toBe(text);
});
