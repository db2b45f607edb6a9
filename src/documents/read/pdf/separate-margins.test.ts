import { expect, test } from "vitest";
import { drawLines } from "../../../testing/make-pdf.js";
import { readMadePdf } from "../../../testing/read-made-pdf.js";

const BODIES = [["The tenant shall pay the rent to the"], ["landlord each month."]];

async function read(decorate) {
  const { document } = await readMadePdf(
    BODIES.map((body, index) => (pdf) => {
      drawLines(pdf, 72, 130, body);
      decorate(pdf, index + 1);
    }),
  );
  return { text: document.text, margins: document.pages.map((page) => page.margins) };
}

test("moves headers, page numbers and watermarks out of the text", async () => {
  const result = await read((pdf, page) => {
    drawLines(pdf, 72, 30, ["Lease of 2020"]);
    drawLines(pdf, 300, 750, [`- ${page + 10} -`]);
    drawLines(pdf.rotate(-45, { origin: [300, 400] }), 300, 400, ["DRAFT"]);
  });
  expect(result).toEqual({
    text: BODIES.flat().join("\n"),
    margins: [
      ["Lease of 2020", "- 11 -", "DRAFT"],
      ["Lease of 2020", "- 12 -", "DRAFT"],
    ],
  });
});

test("keeps headings that count with the pages, and a year at the foot of one", async () => {
  const { margins } = await read((pdf, page) => {
    drawLines(pdf, 72, 50, [`Schedule ${page}`]);
    if (page === 1) drawLines(pdf, 300, 750, ["2020"]);
  });
  expect(margins).toEqual([[], []]);
});

test("keeps the first header when it is the only title", async () => {
  const result = await read((pdf) => drawLines(pdf.font("Helvetica-Bold"), 72, 30, ["LEASE"]));
  expect(result).toEqual({ text: `LEASE\n\n${BODIES.flat().join("\n")}`, margins: [[], ["LEASE"]] });
});

test("moves line numbers out of the text only when they restart on each page", async () => {
  const numbers = Array.from({ length: 25 }, (_, index) => String(index + 1));
  const number = (pdf) => drawLines(pdf, 40, 130, numbers);
  expect(await read(number)).toEqual({
    text: BODIES.flat().join("\n"),
    margins: [[numbers.join(" ")], [numbers.join(" ")]],
  });
  expect((await read((pdf, page) => page === 1 && number(pdf))).margins).toEqual([[], []]);
});
