import fc from "fast-check";
import { expect, it } from "vitest";
import { byPosition, contains, firstEndingAfter, lengthOf, overlapping, overlaps, quoteOf } from "./span.js";

const span = (start, end) => ({ start, end });

it("quotes and measures in UTF-16 units", () => {
  expect(quoteOf("🙂 my car", { start: 3, end: 5, type: "Owner" })).toEqual({ start: 3, end: 5, quote: "my" });
  expect(lengthOf(span(3, 5))).toBe(2);
});

it("leaves the end out of a range", () => {
  const others = [span(0, 2), span(1, 3), span(2, 5), span(3, 4), span(4, 6), span(5, 6)];
  expect(others.map((other) => overlaps(span(2, 5), other))).toEqual([false, true, true, true, true, false]);
  expect(others.map((other) => contains(span(2, 5), other))).toEqual([false, false, true, true, false, false]);
});

it("sorts an outer range before those inside it", () => {
  expect([span(2, 3), span(0, 1), span(0, 4)].sort(byPosition)).toEqual([span(0, 4), span(0, 1), span(2, 3)]);
});

it("finds by bisection what a scan finds", () => {
  const property = fc.property(
    fc.array(fc.tuple(fc.nat(2), fc.nat(3))),
    fc.nat(40),
    fc.nat(10),
    (steps, start, length) => {
      let end = 0;
      const ranges = steps.map(([gap, extra]) => span(end + gap, (end += gap + 1 + extra)));
      const target = span(start, start + length);
      expect(firstEndingAfter(ranges, start)).toBe(ranges.filter((range) => range.end <= start).length);
      expect(overlapping(ranges, target)).toEqual(ranges.filter((range) => overlaps(range, target)));
    },
  );
  fc.assert(property);
});
