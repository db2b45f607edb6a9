import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { ground } from "./ground.js";

const cases = readFileSync(new URL("fixtures/cases.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** Grounds the items in a text whose expected spans are marked ⟦so⟧. */
function check(marked, items, match) {
  const expected = [...marked.matchAll(/⟦([^⟧]*)⟧/g)].map(({ 1: span, index }, count) => {
    const start = index - 2 * count;
    return { start, end: start + span.length, match };
  });
  const asItems = [items].flat().map((item) => (typeof item === "string" ? { quote: item } : item));
  return { actual: ground(marked.replace(/[⟦⟧]/g, ""), asItems), expected };
}

describe("ground", () => {
  it.each(cases)("handles the reported case $id", ({ text, items, expected }) => {
    expect(ground(text, items)).toStrictEqual(expected);
  });

  it.each([
    ["in der ⟦Hauptstraße⟧ 4", "HAUPTSTRASSE"],
    ["⟦İSTANBUL⟧'da ve ⟦ISPARTA⟧", ["istanbul", "ısparta"]],
    ["Η ⟦ΟΔΟΣ ΑΘΗΝΑΣ⟧ κλείνει", "οδός Αθηνάς"],
    ["قال ⟦مُحَمَّدٌ⟧ ذلك", "محمد"],
    ["جاء علي و⟦أحمد⟧", "أحمد"],
    ["אמר ⟦שָׁלוֹם⟧ לכולם", "שלום"],
    ["นาย⟦สมชาย⟧ทำงานที่⟦กรุงเทพ⟧มหานคร", ["สมชาย", "กรุงเทพ"]],
    ["型番は⟦ＡＢ－１２３⟧、⟦ｶﾞｲﾄﾞ⟧付き", ["AB-123", "ガイド"]],
    ["東京都と⟦京都⟧", "京都"],
    ["在⟦青岚\n市⟧签署", "青岚市"],
    ["⟦도윤하⟧는".normalize("NFD"), "도윤하"],
    ["the ⟦cafe\u0301⟧ shut", "café"],
    [
      "a ⟦certifi-\r\n cate⟧ of ⟦well-\nknown⟧ ⟦co\u00adop\u200bera\u00ad\ntion⟧",
      ["certificate", "well-known", "cooperation"],
    ],
    ["⟦“don’t” — pages 10–12⟧", `"don't" -- pages 10 - 12`],
    ["It is ⟦the **final** _offer_ today⟧.", "the final offer today"],
    ["It is ⟦the final offer⟧ today.", "the **final** offer"],
    ["She said ⟦I agree⟧ twice", "“I agree.”"],
    ['"⟦I agree⟧," she said', '"I agree"'],
    ['the ⟦"Buyer"⟧ pays', '"Buyer"'],
    ["⟦Ann⟧’s car, ⟦Acme⟧™ and ⟦Berg⟧¹", ["Ann", "Acme", "Berg"]],
    ["Ann-Marie met ⟦Ann⟧", "Ann"],
    ["15, 5.5, 5,000, .5 and ⟦5⟧.", "5"],
    ["take ⟦10⟧mg", "10"],
    ["the rapist saw a ⟦therapist⟧", "therapist"],
    ["I will sign the ⟦Will⟧", "Will"],
    ["Will you? ⟦Orvik⟧ ⟦will⟧.", ["Orvik", "Will"]],
    ["⟦ORVIK⟧ and ⟦Orvik⟧", ["Orvik", "Orvik"]],
    ["C, C# and ⟦C++⟧", "C++"],
    ["👩‍🔧 and ⟦👩⟧", "👩"],
    ["Orvik rang the depot twice. Later ⟦Orvik⟧ ⟦signed⟧.", ["Orvik", "signed"]],
    ["Yes, I agree.\nIlsa: ⟦I agree⟧.", { quote: "I agree", speaker: "ILSA" }],
    ["Ilsa: ⟦I agree⟧.", { quote: "I agree", speaker: "Tomo" }],
    ["(one) (⟦one⟧) (one)", { quote: "(one)", within: { start: 7, end: 10 } }],
  ])("finds the same words in %j", (marked, items) => {
    const { actual, expected } = check(marked, items, "exact");
    expect(actual).toStrictEqual(expected);
  });

  it.each([
    ["So ⟦the tenant shall not sublet the flat⟧ now", "the tenant shall sublet the flat"],
    ["So ⟦the tenant shall sublet the flat⟧ now", "the tenant shall not sublet the flat"],
    ["Sadly ⟦we really can't⟧.", "we really can"],
    ["It pays ⟦540 crowns within ten days⟧ of this", "450 crowns within ten days"],
    ["It must ⟦pay the balance within ten days⟧.", "pay the balance within ten weeks"],
    ["Now ⟦the balance is -50 crowns⟧.", "the balance is 50 crowns"],
    ["Now ⟦the rate is 5.5 percent⟧.", "the rate is 55 percent"],
    ["Now ⟦the area is 10² metres⟧.", "the area is 102 metres"],
    ["It is ⟦notable⟧ now", "not able"],
    ["He is ⟦unable to pay the rent⟧.", "able to pay the rent"],
    ["⟦Ann⟧ left", "Ann's"],
    ["⟦ผู้เช่าต้องชำระค่าเช่าภายในสิบวัน⟧", "ผู้เช่าต้องจ่ายค่าเช่าภายในสิบวัน"],
    ["It costs ⟦1,000⟧.", "1000"],
    ["I said ⟦no. Payment is due⟧.", "no payment is due"],
    ["Ask ⟦José Núñez⟧.", "Jose Nunez"],
    ["He ⟦received the payments⟧ late", "recieved the payment"],
    ["I give, and ⟦I give my car, which is red and old, to Abel⟧.", "I give my car … to Abel"],
    ["⟦The seller, having been paid in full, delivers⟧ it", "The seller [...] delivers"],
  ])("marks other words as loose in %j", (marked, quote) => {
    const { actual, expected } = check(marked, quote, "loose");
    expect(actual).toStrictEqual(expected);
  });

  it.each([
    ["The Annual report", "Ann"],
    ["The Ann-\nual report", "Ann"],
    ["Tessaly Marine", "Tessa"],
    ["He gave Ann a car", "Anna"],
    ["15 or 5.5", "5"],
    ["I do not agree.", "I agree"],
    ["a fee of €500", "$500"],
    ["रामायण पढ़ी", "राम"],
    ["Don't go", "Don"],
    ["Quenby Holdings Limited", "Brask Holdings Limited"],
    ["Mr. Jane Smith", "Mr. John Smith"],
    ["马岭远航物流公司", "青岚远航物流公司"],
    ["one of the cats is in the house", "one of the pilots was in the war"],
    ["I give my car to Abel", "I give … to Ysolde"],
    ["ﬁ", "f"],
    ["Well...", " ... "],
    ["", "a"],
  ])("does not find in %j the quote %j", (text, quote) => {
    expect(ground(text, [{ quote }])).toStrictEqual([null]);
  });

  const starts = (...args) => ground(...args).map(({ start }) => start);

  it("nests a short quote in the one before it", () => {
    const items = [
      { quote: "my car", type: "Asset" },
      { quote: "my", type: "Testator" },
    ];
    expect(starts("my son gets my car and my boat", items)).toEqual([12, 12]);
    expect(
      starts(
        "my son gets my car and my boat",
        items.map(({ quote }) => ({ quote })),
      ),
    ).toEqual([12, 12]);
  });

  it("keeps a nested quote out of the item after it", () => {
    const items = ["all my land", "my", "my wife", "my"].map((quote) => ({ quote }));
    expect(starts("I give all my land, wherever it lies, to my wife.", items)).toEqual([7, 11, 41, 41]);
  });

  it("follows neighbours when items are out of order", () => {
    const items = ["Later", "Orvik", "First", "Orvik"].map((quote) => ({ quote }));
    expect(starts("First Orvik rang the depot. Later Orvik left.", items)).toEqual([28, 34, 0, 6]);
  });

  it("gives a place again once every occurrence is taken", () => {
    expect(starts("no, no", [{ quote: "no" }, { quote: "no" }, { quote: "no" }])).toEqual([0, 4, 0]);
  });

  it("uses the turns that it is given", () => {
    const turns = [{ speaker: "Tomo", start: 5, end: 9 }];
    expect(starts("Yes. Yes. Yes.", [{ quote: "Yes", speaker: "Tomo" }], { turns })).toEqual([5]);
  });

  it("gives each of thousands of repeats its own place", () => {
    const lines = Array.from({ length: 5000 }, (_, line) => `I ${"go ".repeat(line % 7)}`.padEnd(20 + (line % 3), "."));
    const text = lines.join("");
    const expected = [...text.matchAll(/I/g)].map(({ index }) => index);
    expect(
      starts(
        text,
        lines.map(() => ({ quote: "I" })),
      ),
    ).toEqual(expected);
  });
});
