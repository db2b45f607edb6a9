import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { clinicNotes, clinicSchema, NEW_NOTE } from "../testing/clinic-notes.js";
import { commandIn, jsonLines } from "../testing/run-command.js";
import { answersOf, CODED, codedSchema, NEW_FLAT } from "../testing/tenancy.js";

const FILES = { "schema.json": JSON.stringify(codedSchema), "coded.jsonl": jsonLines(CODED), "flat.txt": NEW_FLAT };
const TAUGHT = "--schema schema.json --examples coded.jsonl";

test("what is learnt is cached, unless --no-cache, and is learnt again when the examples change", async () => {
  const { adduce, cache, path } = commandIn(FILES);
  const uncached = await adduce(`extract flat.txt ${TAUGHT} --no-cache`);
  expect(answersOf(uncached.records()[0])).toEqual([
    ["rent", 1500, "The rent is £1,500 a month."],
    ["heating", "electric", "The rooms have electric heaters."],
  ]);
  expect(uncached.stderr).toMatch(/learning/i);
  expect(existsSync(join(cache, "learnt"))).toBe(false);

  const { stdout, stderr } = uncached;
  expect(await adduce(`extract flat.txt ${TAUGHT}`)).toMatchObject({ stdout, stderr });
  expect(await adduce(`extract flat.txt ${TAUGHT}`)).toMatchObject({ stdout, stderr: "" });
  expect(await adduce(`extract flat.txt ${TAUGHT} --no-cache`)).toMatchObject({ stdout, stderr });

  writeFileSync(path("coded.jsonl"), jsonLines(CODED.slice(1)));
  const changed = await adduce(`extract flat.txt ${TAUGHT} --extractors learnt --format table`);
  expect(changed).toMatchObject({ code: 0, stderr });
  expect(changed.stdout).not.toContain("suggestions");
  expect(readdirSync(join(cache, "learnt"))).toHaveLength(2);
});

test("a saved folder gives the same records elsewhere, takes given mentions, and is refused once damaged", async () => {
  const notes = clinicNotes(4);
  const input = jsonLines([{ text: NEW_NOTE }, { text: NEW_FLAT }]);
  const here = commandIn({
    ...FILES,
    "schema.json": JSON.stringify({ ...clinicSchema, ...codedSchema }),
    "notes.jsonl": jsonLines(notes),
  });
  expect((await here.adduce(`learn ${TAUGHT} --examples notes.jsonl --out saved`)).code).toBe(0);
  const original = await here.adduce(`extract - ${TAUGHT} --examples notes.jsonl`, { input });
  const [note, flat] = original.records();
  expect([note.events.length, flat.values.length]).toEqual([2, 2]);

  const { adduce, path } = commandIn();
  cpSync(here.path("saved"), path("copy"), { recursive: true });
  rmSync(here.path("saved"), { recursive: true });
  expect(await adduce("extract - --schema copy", { input })).toMatchObject({
    code: 0,
    stdout: original.stdout,
    stderr: "",
  });

  const mentions = [
    { id: "pet", type: "Animal", quote: "Mr Delacroix's terrier" },
    { id: "sign", type: "Symptom", quote: "diarrhoea" },
  ];
  const faulty = { id: "faulty", text: "Hello.", mentions };
  const given = await adduce("extract - --schema copy --given mentions", {
    input: jsonLines([faulty, { text: NEW_NOTE, mentions }]),
  });
  expect(given).toMatchObject({
    code: 1,
    messages: [expect.stringMatching(/^adduce: faulty: mentions\[0]: The quote/)],
  });
  expect(given.records()).toMatchObject([{ mentions }]);
  expect(given.records()[0].relations).toContainEqual(
    expect.objectContaining({ type: "shows", from: "pet", to: "sign" }),
  );
  expect((await adduce("extract - --schema copy --given mentions", { input })).stderr).toContain(
    "no input has `mentions`",
  );

  const numbers = readFileSync(path("copy/structure.safetensors"));
  numbers[numbers.length - 1] ^= 1;
  writeFileSync(path("copy/structure.safetensors"), numbers);
  expect(await adduce("extract - --schema copy")).toMatchObject({
    code: 2,
    messages: [expect.stringContaining("damaged")],
  });
});

test.each([
  ["--schema schema.json", "There is nothing to learn from."],
  [`${TAUGHT} --out .`, ". exists and is not an empty folder."],
])("learn %s is refused", async (flags, message) => {
  const run = await commandIn(FILES).adduce(`learn ${flags}`);
  expect(run).toMatchObject({ code: 2, messages: [expect.stringContaining(message)] });
});
