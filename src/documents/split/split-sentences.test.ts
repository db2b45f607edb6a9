import { describe, expect, it } from "vitest";
import { findTurns } from "../../core/turns.js";
import { splitSentences } from "./split-sentences.js";

function split(text, turns = findTurns(text)) {
  const quote = (range) => range && text.slice(range.start, range.end);
  return splitSentences({ id: "a", text, turns }).map((passage) => ({
    ...passage,
    quote: quote(passage),
    heading: quote(passage.heading),
    leadIns: passage.leadIns.map(quote),
  }));
}

describe("boundaries", () => {
  // "¦" marks each boundary.
  it.each([
    "Mr. Oak met Dr. J. R. Roe at No. 5 Elm St. in May. ¦They left.",
    "Acme, Inc. (the Buyer) pays in U.S. Dollars, e.g. By wire. ¦It banks with Oak Ltd. ¦The fee is 18.75.",
    "Did you go? ¦No. ¦I stayed.",
    'She said "Stop." ¦He asked "why?" and left.',
    "The clerk fills in the form . ¦Then it is sent , e.g . by post .",
    "hi there. ¦i need water!🙂 ¦do you? ¦well... maybe",
    "门开着。¦他说：「走吧！」¦好的",
    "वह आया। ¦هل أنت هنا؟ ¦Да.",
    "See example.org/a.B for more. ¦It is free.",
    "4.1 The Buyer pays.\n¦(a) It pays monthly.\n¦iv. It pays in cash. ¦5. It signs.",
    "1.\n\nThe Buyer pays.\n¦Section 2. The Seller delivers.",
    "The Recipient shall keep the papers of the Disclosing\r\nParty safe, and give them back within thirty\r\n(30) days of a request.\r\n\r\n¦It keeps no copy.",
    "THE GOODS ARE SOLD AS THEY ARE AND WITHOUT ANY WARRANTY OF ANY\nKIND, EXPRESS OR IMPLIED.",
    "Terms of Sale\n¦The Buyer pays for the goods within a month of the day on\nwhich they arrive.",
    "The clerk checks the form\n¦The manager approves it\n¦The form is filed",
    "Ilsa Roe\n¦12 High Street\n¦Leeds",
    "need water\n¦got any spare",
    "# Steps\n¦check the form\n¦- sign it\n¦- file it\n\n¦| Who | What |\n¦|---|---|\n¦| clerk | files |",
  ])("splits %j", (marked) => {
    const expected = marked.split("¦").map((sentence) => sentence.trim());
    expect(split(marked.replaceAll("¦", "")).map(({ quote }) => quote)).toEqual(expected);
  });

  it("finds nothing in white space", () => {
    expect(split(" \r\n\t")).toEqual([]);
  });

  it("cuts a very long sentence at a clause", () => {
    const clause = `${"word ".repeat(199)}word;`;
    expect(split(`${clause} ${clause}`).map(({ quote }) => quote)).toEqual([clause, clause]);
  });
});

describe("turns", () => {
  it("sets speakers and blocks, and leaves out only the tags", () => {
    const passages = split("Hearing\n**Ilsa:** I agree. Do you\nTom: no\nIlsa: Why not?");
    expect(passages.map(({ quote, speaker, block }) => [quote, speaker, block])).toEqual([
      ["Hearing", undefined, 0],
      ["I agree.", "Ilsa", 1],
      ["Do you", "Ilsa", 1],
      ["no", "Tom", 2],
      ["Why not?", "Ilsa", 3],
    ]);
  });

  it("copes with given turns that are unsorted, overlap or run past the end", () => {
    const turns = [
      { speaker: "B", start: 6, end: 99 },
      { speaker: "A", start: 4, end: 7 },
    ];
    expect(split("one two three", turns).map(({ quote, speaker }) => [quote, speaker])).toEqual([
      ["one", undefined],
      ["two", "A"],
      ["three", "B"],
    ]);
  });
});

describe("context", () => {
  const leadIns = (...lines) => split(lines.join("\n")).map((passage) => passage.leadIns);
  const headings = (...lines) => split(lines.join("\n")).map((passage) => passage.heading);

  it("gives nested items their lead-ins, outermost first", () => {
    const [outer, inner] = ["1. The Recipient shall not:", "(b) show it to:"];
    expect(
      leadIns(outer, "(a) copy it;", inner, "(i) rivals; or", "(ii) the press;", "(c) sell it.", "2. It pays."),
    ).toEqual([[], [outer], [outer], [outer, inner], [outer, inner], [outer], []]);
  });

  it("nests bullets by their indent, and ends a list at a paragraph", () => {
    expect(leadIns("Bring these:", "- food, such as:", "  - rice", "- Water", "", "Then leave.")).toEqual([
      [],
      ["Bring these:"],
      ["Bring these:", "- food, such as:"],
      ["Bring these:"],
      [],
    ]);
  });

  it("reads the (i) after (h) as a letter", () => {
    expect(leadIns("It covers:", "(h) plans for:", "(1) sales;", "(i) prices.").at(-1)).toEqual(["It covers:"]);
  });

  it("gives a passage the heading above it", () => {
    expect(headings("# Sale", "It is sold.", "", "2. PAYMENT", "It is paid.")).toEqual([
      undefined,
      "# Sale",
      undefined,
      "2. PAYMENT",
    ]);
  });

  it("lets a caption cover its clause and no more", () => {
    expect(
      headings("TERMS", "4. Term. It lasts a year.", "4.1 It renews.", "5. It is signed.", "Notices: They go by post."),
    ).toEqual([undefined, "4. Term.", "4. Term.", "4. Term.", "TERMS", "Notices:"]);
  });

  it("does not take a numbered section for a list item", () => {
    expect(split("The Buyer agrees to these terms:\n1. Payment\n1.1 It pays monthly.").at(-1)).toMatchObject({
      heading: "1. Payment",
      leadIns: [],
    });
  });
});
