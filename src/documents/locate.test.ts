import { expect, test } from "vitest";
import { locate } from "./locate.js";

const text = "one two\nthree\n\nfour";
const pages = [
  {
    start: 0,
    end: 13,
    words: [
      [0, 3, 10, 10, 30, 20],
      [4, 7, 35, 9, 55, 20],
      [8, 13, 10, 22, 40, 32],
    ],
  },
  { start: 13, end: 13, words: [] },
  { start: 15, end: 19, words: [[15, 19, 10, 10, 32, 20]] },
];

test("gives only the quote when there are no pages", () => {
  expect(locate({ id: "a", text }, { start: 4, end: 7 })).toStrictEqual({ start: 4, end: 7, quote: "two" });
});

test("gives the page when there are no words", () => {
  const document = { id: "a", text, pages: pages.map(({ start, end }) => ({ start, end })) };
  expect(locate(document, { start: 15, end: 19 })).toStrictEqual({ start: 15, end: 19, quote: "four", page: 3 });
});

test("gives a box for each line, across an empty page", () => {
  expect(locate({ id: "a", text, pages }, { start: 1, end: 16 })).toMatchObject({
    page: 1,
    boxes: [
      { page: 1, left: 10, top: 9, right: 55, bottom: 20 },
      { page: 1, left: 10, top: 22, right: 40, bottom: 32 },
      { page: 3, left: 10, top: 10, right: 32, bottom: 20 },
    ],
  });
});

test("leaves out words that only border on the range", () => {
  const { boxes } = locate({ id: "a", text, pages }, { start: 3, end: 8 });
  expect(boxes).toEqual([{ page: 1, left: 35, top: 9, right: 55, bottom: 20 }]);
});
