import fc from "fast-check";
import { expect, test } from "vitest";
import { drawLines } from "../../../testing/make-pdf.js";
import { readMadePdf } from "../../../testing/read-made-pdf.js";

const LEFT = [
  "The tenant shall pay the rent on the first",
  "day of each month, and shall keep all of",
  "the rooms in good repair, and shall let the",
];
const RIGHT = ["landlord enter at any reasonable time to", "inspect them, if notice has been given in", "writing."];

/** Each page is a list of `[x, y, lines]`, drawn in that order. */
async function textOf(...pages) {
  const { document } = await readMadePdf(pages.map((page) => (pdf) => page.forEach((part) => drawLines(pdf, ...part))));
  return document.text;
}

test("reads two columns under a title, in whatever order they are drawn", async () => {
  const parts = [
    [180, 100, ["A LEASE OF THE HOUSE AT THE END OF THE LANE"]],
    ...LEFT.map((line, index) => [72, 140 + 12 * index, [line]]),
    ...RIGHT.map((line, index) => [290, 145 + 12 * index, [line]]),
  ];
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(parts, { minLength: parts.length }), async (shuffled) => {
      expect(await textOf(shuffled)).toBe(`${parts[0][2][0]}\n\n${[...LEFT, ...RIGHT].join("\n")}`);
    }),
    { numRuns: 20 },
  );
});

test("reads three columns", async () => {
  const text = await textOf([
    [410, 140, RIGHT],
    [10, 140, LEFT],
    [210, 140, LEFT],
  ]);
  expect(text.split(/\n+/)).toEqual([...LEFT, ...LEFT, ...RIGHT]);
});

test("keeps hanging clause numbers with their clauses", async () => {
  const text = await textOf([
    [72, 100, ["1.1", "", "", "1.2", "(a)"]],
    [130, 100, [...RIGHT, "Rent is due:", "monthly."]],
  ]);
  expect(text).toBe(`1.1 ${RIGHT.join("\n")}\n\n1.2 Rent is due:\n\n(a) monthly.`);
});

test.each([
  [
    "a table",
    ["Item", "First delivery of parts", "Second delivery of parts"],
    ["Due", "Within ten days of signing", "Within one year of signing"],
  ],
  [
    "a signature block",
    ["Signed for and on behalf of Acme", "Name: Edda Moss", "Title: Managing Director"],
    ["Signed for and on behalf of Birch", "Name: Abel Stone", "Title: Company Secretary"],
  ],
])("reads %s by rows", async (_, left, right) => {
  const rows = left.map((cell, index) => `${cell}\t${right[index]}`);
  expect(
    await textOf([
      [72, 100, left],
      [320, 100, right],
    ]),
  ).toBe(rows.join("\n\n"));
});

test("reads a table of wrapped cells a cell at a time", async () => {
  const left = [...LEFT, "", ...LEFT.slice(0, 2), "", "", ...LEFT];
  const right = [...RIGHT.slice(0, 2), "", "", ...RIGHT, "", ...RIGHT];
  const cells = [LEFT, RIGHT.slice(0, 2), LEFT.slice(0, 2), RIGHT, LEFT, RIGHT];
  expect(
    (
      await textOf([
        [72, 100, left],
        [320, 100, right],
      ])
    ).split(/\n+/),
  ).toEqual(cells.flat());
});

test("separates headings and paragraphs, and joins a sentence over a page break", async () => {
  const text = await textOf(
    [[72, 300, ["Rent", ...LEFT]]],
    [[72, 300, [...RIGHT, "", "It ends."]]],
    [[72, 300, ["Notes"]]],
  );
  expect(text).toBe(`Rent\n\n${[...LEFT, ...RIGHT].join("\n")}\n\nIt ends.\n\nNotes`);
});

test("keeps a hyphen at the end of a line", async () => {
  expect(await textOf([[72, 300, ["It is confi-", "dential."]]])).toBe("It is confi-\ndential.");
});
