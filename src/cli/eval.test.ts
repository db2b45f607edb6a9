import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commandIn, jsonLines } from "../testing/run-command.js";
import { CODED, codedSchema } from "../testing/tenancy.js";

const text = "Dr Amsel gave insulin.";
const vet = { id: "m1", type: "Vet", start: 0, end: 8, quote: "Dr Amsel" };
const drug = { id: "m2", type: "Drug", start: 14, end: 21, quote: "insulin" };
const FILES = {
  "clinic.yaml": "entities: [Vet, Drug]",
  "gold.jsonl": jsonLines([{ id: "a", text, mentions: [vet, drug] }]),
  "found.jsonl": jsonLines([{ id: "a", text, mentions: [{ ...vet, confidence: 0.9 }], complete: [] }]),
  "flats.json": JSON.stringify(codedSchema),
  "coded.jsonl": jsonLines(CODED),
};

test.each([
  [
    "predictions",
    "gold.jsonl found.jsonl --schema clinic.yaml",
    "Drug",
    { mentions: { right: 1, predicted: 1, gold: 2 } },
  ],
  [
    "cross-validation",
    "coded.jsonl --schema flats.json --folds 2",
    "heating",
    { values: { right: 8, predicted: 8, gold: 8 } },
  ],
])("reports on %s as a table, JSON and a page", async (_, line, name, strict) => {
  const { adduce, path } = commandIn(FILES);
  const table = await adduce(`eval ${line}`);
  expect(table).toMatchObject({ code: 0, stdout: expect.stringContaining(name) });
  const json = await adduce(`eval ${line} --format json`);
  expect(JSON.parse(json.stdout)).toMatchObject({ strict });
  expect(await adduce(`eval ${line} --out report.html`)).toMatchObject({ code: 0, stdout: "" });
  expect(readFileSync(path("report.html"), "utf8")).toMatch(new RegExp(`^<!doctype html>.*${name}`, "is"));
});

test.each([
  ["gold.jsonl gone.jsonl --schema clinic.yaml", "gone.jsonl: no such file"],
  ["gold.jsonl found.jsonl --schema clinic.yaml --folds 2", "--folds is for cross-validation."],
  ["gold.jsonl found.jsonl --schema clinic.yaml --format json --out gold.jsonl", "this is also an input"],
  ["coded.jsonl --schema flats.json --examples coded.jsonl", "flat-1 is in both the gold and --examples"],
])("eval %s is refused", async (line, message) => {
  const run = await commandIn(FILES).adduce(`eval ${line}`);
  expect(run).toMatchObject({ code: 2, stdout: "", messages: [expect.stringContaining(message)] });
});
