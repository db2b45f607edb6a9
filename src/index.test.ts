import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { AdduceError, extract, ground, learn } from "./index.js";
import { makeFolder } from "./testing/make-folder.js";
import { ROOT, runNode } from "./testing/run-command.js";
import { CLAUSES, tenancySchema } from "./testing/tenancy.js";

const schema = { variables: { heating: tenancySchema.variables.heating } };

/** A user's project, with the built package installed. */
function project(files) {
  const folder = makeFolder(files);
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/adduce"), "junction");
  return folder;
}

test("ground places a quote at once", () => {
  expect(ground("Ilsa: I agree.", [{ quote: "I agree", type: "assent", speaker: "Ilsa" }, { quote: "Never" }])).toEqual(
    [{ start: 6, end: 13, match: "exact" }, null],
  );
});

test("an extractor keeps a record's id and turns, and can be closed twice", async () => {
  const extractor = await learn({ schema });
  const input = { id: "a", text: CLAUSES.heating, turns: [{ speaker: "Ana", start: 0, end: 35 }] };
  expect(await extractor.extract(input)).toMatchObject({ ...input, values: [{ value: "gas" }] });
  expect(() => extractor.route(input)).toThrow("Routing needs examples of events.");
  await extractor.close();
  await extractor.close();
});

test("extract sees that a schema file has changed", async () => {
  const path = join(makeFolder(), "schema.yaml");
  for (const name of ["fuel", "heating"]) {
    writeFileSync(path, `variables: {${name}: {values: [gas], keywords: {gas: boiler}}}`);
    expect((await extract(CLAUSES.heating, { schema: path, extractors: ["keywords"] })).values).toMatchObject([
      { variable: name },
    ]);
  }
});

test.each([
  ["Hi.", undefined, "bad-usage", "options: schema: Give a preset's name"],
  ["Hi.", { schema: new URL(import.meta.url) }, "bad-usage", "a path as a string"],
  ["Hi.", { schema: join(ROOT, "package.json/a") }, "bad-schema", "no such schema file or preset"],
  ["Hi.", { schema, example: [] }, "bad-usage", 'options: example: Unknown key. Did you mean "examples"?'],
  ["Hi.", { schema, examples: { text: "Gas." } }, "bad-usage", "Give a path, or a list of records or paths."],
  ["Hi.", { schema, examples: [{}] }, "bad-examples", "examples[0]: text: This is missing."],
  ["Hi.", { schema, models: { nil: "a" } }, "bad-usage", "options: models.nil: Unknown key."],
  ["Hi.", { schema, top: 0 }, "bad-usage", "top is 0."],
  ["Hi.", { schema, given: true }, "bad-usage", "given is true."],
  [{ body: "Hi." }, { schema }, "input-corrupt", 'no "text" field'],
])("a faulty call is explained: %#", async (input, options, code, message) => {
  const error = await extract(input, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(AdduceError);
  expect(error).toMatchObject({ code, message: expect.stringContaining(message) });
});

test("an idle extractor lets the process end", async () => {
  const main = `import { learn } from "adduce";
    globalThis.extractor = await learn({ schema: ${JSON.stringify(schema)} });
    console.log((await extractor.extract("${CLAUSES.heating}")).values[0].value);
    setTimeout(() => console.log("still here"), 3000).unref();`;
  expect(await runNode(["main.mjs"], project({ "main.mjs": main }))).toMatchObject({
    code: 0,
    stdout: "gas\n",
    stderr: "",
  });
});

test("a schema given in code types the result", async () => {
  const main = `import { extract, learn } from "adduce";
    type Same<A, B> = [A, B] extends [B, A] ? (0 extends 1 & A ? false : true) : false;
    declare function typeOf<A>(value: A): { is<B>(same: Same<A, B>): void };

    const record = await extract("", {
      schema: {
        entities: ["Vet", "Drug"],
        relations: { gives: { from: ["Vet"], to: ["Drug"] } },
        variables: { kind: { values: ["dog", "cat"] }, ill: { statement: "It is ill." }, age: { type: "number" }, name: "Its name" },
      },
    });
    typeOf(record.mentions[0].type).is<"Vet" | "Drug">(true);
    typeOf(record.relations[0].type).is<"gives">(true);
    for (const found of record.values) {
      if (found.variable === "kind") typeOf([found.value] as const).is<readonly ["dog" | "cat"]>(true);
      if (found.variable === "ill") typeOf([found.value] as const).is<readonly ["yes" | "no"]>(true);
      if (found.variable === "age") typeOf(found.value).is<number>(true);
      if (found.variable === "name") typeOf(found.value).is<string>(true);
      // @ts-expect-error
      if (found.variable === "weight") break;
    }
    const extractor = await learn({ schema: { events: { Visit: {} } } });
    typeOf(extractor.route("")[0].events).is<Partial<Record<"Visit", number>>>(true);
    // @ts-expect-error
    extractor.route("")[0].events.Surgery;
    typeOf((await extract("", { schema: "wills" })).mentions[0].type).is<string>(true);
    // @ts-expect-error
    await extract("", { schema: "wills", example: [] });`;
  const flags = "--noEmit --strict --skipLibCheck --module nodenext --lib es2023 main.mts".split(" ");
  const run = await runNode([join(ROOT, "node_modules/typescript/bin/tsc"), ...flags], project({ "main.mts": main }));
  expect(run).toMatchObject({ code: 0, stdout: "" });
});
