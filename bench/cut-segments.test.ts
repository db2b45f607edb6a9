import { expect, test } from "vitest";
import { cutSegments } from "./cut-segments.js";

const text = "Edda signs.\n\nI give a car.";
const span = (start, end) => ({ start, end, quote: text.slice(start, end) });
const segments = [
  { id: "first", start: 0, end: 11 },
  { id: "second", start: 13, end: 26 },
];
const mentions = [
  { id: "m1", type: "Testator", entity: "edda", ...span(0, 4) },
  { id: "m2", type: "Testator", entity: "edda", ...span(13, 14) },
  { id: "m3", type: "Asset", ...span(20, 25) },
  { id: "m4", type: "Asset", ...span(5, 14) },
];
const cut = (...events) => cutSegments({ id: "will", text, mentions, events }, segments);

test("gives each segment its text and the mentions inside it, with its own offsets", () => {
  const [first, second] = cut();
  expect([first.text, second.text]).toEqual(["Edda signs.", "I give a car."]);
  expect(first.mentions).toEqual([mentions[0]]);
  expect(second.mentions.map(({ id, start, end }) => [id, second.text.slice(start, end)])).toEqual([
    ["m2", "I"],
    ["m3", "a car"],
  ]);
});

test("puts an event with its trigger, and keeps only the fillers found there", () => {
  const [first, second] = cut(
    { id: "v1", type: "Sign", trigger: span(5, 10), roles: { Who: ["edda"], What: ["m3"], Then: ["v2"] } },
    { id: "v2", type: "Give", trigger: span(15, 19), roles: { Who: ["edda"], What: ["m3"] } },
  );
  expect(first.events).toEqual([{ id: "v1", type: "Sign", trigger: span(5, 10), roles: { Who: ["edda"] } }]);
  expect(second.events).toEqual([
    { id: "v2", type: "Give", trigger: { start: 2, end: 6, quote: "give" }, roles: { Who: ["edda"], What: ["m3"] } },
  ]);
});

test("puts an event with no trigger where most of its fillers are", () => {
  const event = { id: "v1", type: "Own", roles: { Who: ["edda"], What: ["m3"] } };
  expect(cut(event).map(({ events }) => events)).toEqual([[], [event]]);
});
