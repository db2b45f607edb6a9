import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { presetPath } from "../pipeline/load-schema.js";
import { commandIn, ROOT } from "../testing/run-command.js";

test("writes a preset's schema out, and never over a file", async () => {
  const { adduce, path } = commandIn();
  expect((await adduce("init --schema nda")).code).toBe(0);
  expect(await adduce("init --schema wills")).toMatchObject({
    code: 2,
    messages: [expect.stringContaining("exists already")],
  });
  expect(readFileSync(path("adduce.yaml"), "utf8")).toBe(readFileSync(presetPath("nda", "schema.yaml"), "utf8"));
});

test.runIf(existsSync(presetPath("nda", "learnt")))("an edited preset's unchanged items are still learnt", async () => {
  const { adduce, cache, path } = commandIn({ "a.txt": readFileSync(join(ROOT, "examples/agreement.txt")) });
  await adduce("init --schema nda");
  const [{ values: before }] = (await adduce("extract a.txt --schema nda")).records();
  const [edited, removed] = before.map(({ variable }) => variable);
  const schema = parse(readFileSync(path("adduce.yaml"), "utf8"));
  schema.variables[edited] = { statement: "The law of England governs the agreement." };
  delete schema.variables[removed];
  writeFileSync(path("adduce.yaml"), stringify(schema));

  const [{ values }] = (await adduce("extract a.txt --schema adduce.yaml")).records();
  const brief = ({ variable, value, by }) => ({ variable, value, by });
  expect(values.map(brief)).toEqual([{ variable: edited, value: "yes", by: ["nli"] }, ...before.slice(2).map(brief)]);
  expect(values.slice(1).map(({ by }) => by[0])).toEqual(before.slice(2).map(() => "learnt"));
  const table = await adduce("extract a.txt --schema adduce.yaml --format table");
  expect(table.stdout).toContain(`There are no examples of ${edited}, so`);
  expect(existsSync(join(cache, "learnt"))).toBe(false);
});
