import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findTurns } from "./turns.js";

const said = (text) => findTurns(text).map(({ speaker, start, end }) => [speaker, text.slice(start, end)]);

describe("findTurns", () => {
  it("leaves the tag out of a turn", () => {
    expect(findTurns("Edda: I give my car to Abel.")).toEqual([{ speaker: "Edda", start: 6, end: 28 }]);
  });

  it("takes a title with a lower-case role as a speaker, even if it occurs once", () => {
    const text = "Judge: Are you ready?\nDefence counsel: We are.\nJudge: Then please begin.";
    expect(findTurns(text).map(({ speaker }) => speaker)).toEqual(["Judge", "Defence counsel", "Judge"]);
  });

  it("accepts an exchange in which each speaker talks once", () => {
    expect(said("Ilsa: The door was open.\nTom: It was shut.\nAbe: Nobody knows.\n")).toEqual([
      ["Ilsa", "The door was open."],
      ["Tom", "It was shut."],
      ["Abe", "Nobody knows."],
    ]);
  });

  it.each([
    ["THE COURT: ", "THE COURT"],
    ["Mr. O'Neil:\t", "Mr. O'Neil"],
    ["**Ilsa:** ", "Ilsa"],
    ["**Ilsa**: ", "Ilsa"],
    ["  Speaker 2 : ", "Speaker 2"],
    ["Anna van Dijk:\n", "Anna van Dijk"],
    ["Counsel for the Crown: ", "Counsel for the Crown"],
    ["Ирина: ", "Ирина"],
    ["田中：", "田中"],
  ])("reads the tag %j", (tag, speaker) => {
    expect(said(`Tom: Are you ready?\n${tag}I am.`)[1]).toEqual([speaker, "I am."]);
  });

  it("reads a chat in lower case, and one in Chinese", () => {
    expect(said("ana: hi\nbo: need water\nana: ok").map(([speaker]) => speaker)).toEqual(["ana", "bo", "ana"]);
    expect(said("甲：门开着。\n乙：门关着。")).toEqual([
      ["甲", "门开着。"],
      ["乙", "门关着。"],
    ]);
  });

  it("continues a turn through untagged lines, and skips the text before the first tag", () => {
    const speech = "I need these:\r\nNote: soon\r\nhttps://example.org\r\nAt 10:30\r\n\r\nBring these things: rope";
    expect(said(`Interview\r\nDate: 3 May\r\n\r\nIlsa: ${speech} \r\nTom: Why?\r\nIlsa: To climb.`)).toEqual([
      ["Ilsa", speech],
      ["Tom", "Why?"],
      ["Ilsa", "To climb."],
    ]);
  });

  it("keeps the first spelling of a name", () => {
    const text = "Mr. Oak: Ready?\nTom: Yes.\nMR.  OAK: Sure?\nTom:\nmr.oak: Good.";
    expect(said(text).map(([speaker]) => speaker)).toEqual(["Mr. Oak", "Tom", "Mr. Oak", "Mr. Oak"]);
  });

  it.each([
    ["nothing", ""],
    ["a letter", "To: Ilsa Roe\nFrom: Tom Oak\nSubject: Your order\n\nDear Ilsa:\nI have sent it."],
    ["signatures", "Buyer: Acme Ltd\nBy: ______\nSeller: Oak Inc\nBy: ______\nBuyer: Acme Ltd"],
    ["captions", "Payment: The buyer shall pay monthly.\nGoverning Law: This Agreement is under English law."],
    ["definitions", "Affiliate: a company under common control.\nGoods: the items in the order."],
    ["a will", "FIRST: I revoke all wills.\nSECOND: I give my car to Abel.\nITEM III: I appoint Ilsa."],
    ["terms of use", Array.from("ABCDEFG", (letter) => `Rule ${letter}: You may not.`).join("\n")],
    ["a form", "Colour: Red\nSize: Large\nColour: Blue\nSize: Small"],
    ["prose that quotes someone", `${"The line ran as usual. ".repeat(20)}\nIlsa: I stopped it.`],
  ])("finds no speakers in %s", (_, text) => {
    expect(findTurns(text)).toEqual([]);
  });

  it("gives trimmed turns in order", () => {
    const part = fc.constantFrom("Ilsa:", "Tom: ", "**Abe:**", "\n", "\r\n", " ", "I agree.", "you", "🙂", "：");
    fc.assert(
      fc.property(fc.array(part, { size: "medium" }), (parts) => {
        const text = parts.join("");
        let reached = 0;
        for (const { start, end } of findTurns(text)) {
          expect(start).toBeGreaterThan(reached);
          expect(text.slice(start, end)).toMatch(/^\S(?:.*\S)?$/s);
          reached = end;
        }
      }),
    );
  });
});
