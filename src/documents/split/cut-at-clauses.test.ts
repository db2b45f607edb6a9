import { describe, expect, it } from "vitest";
import { cutAtClauses } from "./cut-at-clauses.js";

const cut = (text, maxLength) =>
  cutAtClauses(text, { start: 0, end: text.length }, maxLength).map(({ start, end }) => text.slice(start, end));

describe("cutAtClauses", () => {
  // "¦" marks each cut.
  it.each([
    [45, "It may (a) read, copy and keep it; or ¦(b) sell it, if it asks first."],
    [40, "It pays in cash; ¦it signs, dates and files the form"],
    [40, "It may copy, sell or lend it ¦provided that it asks first"],
    [40, "It waits for a month, ¦then thirty (30) days more"],
    [30, "one two three four ¦five six seven"],
    [6, "abcd¦18.75¦ef"],
    [12, "👨‍👩‍👧¦👨‍👩‍👧"],
    [3, "e\u0301¦e\u0301¦e\u0301"],
    [1, "🙂¦🙂"],
    [2, ".¦🙂"],
    [2, ".¦\u{1F3FD}"],
  ])("cuts to %i: %j", (maxLength, marked) => {
    expect(cut(marked.replaceAll("¦", ""), maxLength)).toEqual(marked.split("¦").map((piece) => piece.trim()));
  });

  it("stays inside the range, and trims it", () => {
    expect(cutAtClauses("one two three", { start: 3, end: 8 }, 10)).toEqual([{ start: 4, end: 7 }]);
  });

  it("refuses a limit with no room", () => {
    expect(() => cut("one", 0)).toThrow("maxLength is 0, which leaves no room for text. Give 1 or more.");
  });
});
