import { expect, test } from "vitest";
import { drawLines, drawScan, makePdf } from "../../../testing/make-pdf.js";
import { readMadePdf, readPdfBytes } from "../../../testing/read-made-pdf.js";

const hello = (pdf) => drawLines(pdf, 100, 200, ["Hello world."]);
const blank = () => {};

test("gives pages and word boxes", async () => {
  const { document } = await readMadePdf([hello, blank, hello]);
  expect(document.text).toBe("Hello world.\n\nHello world.");
  expect(document.pages.map(({ start, end }) => [start, end])).toEqual([
    [0, 12],
    [12, 12],
    [14, 26],
  ]);
  expect(document.pages[2]).toMatchObject({ width: 612, height: 792, margins: [] });
  expect(document.pages[2].words[0]).toEqual([14, 19, 100, expect.closeTo(200, -1), 122.8, expect.closeTo(209, -1)]);
});

test.each([0, 90, 180, 270])("boxes follow a crop box and a rotation by %i degrees", async (rotation) => {
  const [, , l, t, r, b] = (await readMadePdf([hello])).document.pages[0].words[0];
  const { document } = await readMadePdf([
    (pdf) => {
      Object.assign(pdf.page.dictionary.data, { Rotate: rotation, CropBox: [50, 92, 550, 692] });
      hello(pdf);
    },
  ]);
  const [left, top, right, bottom] = [l - 50, t - 100, r - 50, b - 100];
  const expected = {
    0: [left, top, right, bottom],
    90: [600 - bottom, left, 600 - top, right],
    180: [500 - right, 600 - bottom, 500 - left, 600 - top],
    270: [top, 500 - right, bottom, 500 - left],
  }[rotation];
  expect(document.text).toBe("Hello world.");
  expect(document.pages[0].width).toBe(rotation % 180 ? 600 : 500);
  expect(document.pages[0].words[0].slice(2)).toEqual(expected.map((points) => expect.closeTo(points, 0)));
});

test("reads what was typed into a form", async () => {
  const { document } = await readMadePdf([
    (pdf) => {
      drawLines(pdf, 100, 200, ["Name:"]);
      const Resources = { Font: { F: { Type: "Font", Subtype: "Type1", BaseFont: "Helvetica" } } };
      const look = pdf.ref({ Type: "XObject", Subtype: "Form", BBox: [0, 0, 100, 12], Resources });
      look.end("BT /F 10 Tf 2 4 Td (Edda Moss) Tj ET");
      pdf.annotate(130, 200, 100, 12, { Subtype: "Widget", FT: "Tx", AP: { N: look } });
    },
  ]);
  expect(document.text).toBe("Name: Edda Moss");
});

test("opens with only an owner password", async () => {
  expect((await readMadePdf([hello], { ownerPassword: "secret" })).document.text).toBe("Hello world.");
});

test("names the pages that are scans", async () => {
  const { problems } = await readMadePdf([hello, drawScan, blank, drawScan]);
  expect(problems).toEqual([
    { code: "page-no-text", message: expect.stringContaining("a.pdf: pages 2, 4 have an image and no text.") },
  ]);
});

test.each([
  ["input-encrypted", () => makePdf([hello], { userPassword: "secret" })],
  ["input-no-text", () => makePdf([drawScan])],
  ["input-corrupt", async () => (await makePdf([hello])).subarray(0, 200)],
  ["input-corrupt", () => Buffer.from("<html>Not found</html>")],
  ["input-too-large", () => makePdf(Array(5001).fill(blank), { compress: false })],
])("fails with %s", async (code, make) => {
  const { failure } = await readPdfBytes(await make());
  expect(failure).toMatchObject({ code, message: expect.stringMatching(/^.*a\.pdf: .*$/) });
});
