import { lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { makeFolder } from "../testing/make-folder.js";
import { drawLines, drawScan, makePdf } from "../testing/make-pdf.js";
import { commandIn, jsonLines } from "../testing/run-command.js";
import { answersOf, CLAUSES, RECIPE, TENANCY, tenancySchema } from "../testing/tenancy.js";

const FILES = {
  "heating.yaml":
    "variables:\n  heating:\n    values: [gas, electric]\n    keywords: {gas: [boiler], electric: [heater]}\n",
  "tenancy.json": JSON.stringify(tenancySchema),
  "lease.txt": TENANCY,
};
/** Keywords need no model. */
const QUICK = "--schema heating.yaml --extractors keywords";
const page = (line) => (pdf) => drawLines(pdf, 72, 300, [line]);

describe("inputs", () => {
  test("names each file that cannot be read in one line, does the rest, and exits with 1", async () => {
    const { adduce } = commandIn({
      ...FILES,
      "empty.txt": "",
      "corrupt.pdf": (await makePdf([page("Hello.")])).subarray(0, 200),
      "locked.pdf": await makePdf([page("Hello.")], { userPassword: "secret" }),
      "scan.pdf": await makePdf([drawScan]),
      "last.txt": RECIPE,
    });
    const run = await adduce(`extract gone.txt lease.txt empty.txt corrupt.pdf locked.pdf scan.pdf last.txt ${QUICK}`);
    expect(run.code).toBe(1);
    expect(run.records().map(({ id }) => id)).toEqual(["lease.txt", "last.txt"]);
    expect(run.messages).toEqual([
      expect.stringMatching(/^adduce: gone\.txt: no such file/),
      expect.stringMatching(/^adduce: empty\.txt: .*empty/),
      expect.stringMatching(/^adduce: corrupt\.pdf: .*corrupt/),
      expect.stringMatching(/^adduce: locked\.pdf: .*encrypted/),
      expect.stringMatching(/^adduce: scan\.pdf: .*no text/),
    ]);
  });

  test("reads a folder in natural order, and notes a foreign file without failing", async () => {
    const { adduce } = commandIn({ ...FILES, "in/10.txt": RECIPE, "in/2.md": TENANCY, "in/photo.jpg": "x" });
    const run = await adduce(`extract in ${QUICK}`);
    expect(run.code).toBe(0);
    expect(run.records().map(({ id }) => id)).toEqual(["in/2.md", "in/10.txt"]);
    expect(run.messages).toEqual([expect.stringMatching(/^adduce: skipped in\/photo\.jpg/)]);
  });

  test("turns standard input into a record", async () => {
    const run = await commandIn(FILES).adduce(`extract - ${QUICK}`, { input: "Cosy. A new boiler." });
    const evidence = [{ start: 6, end: 19, quote: "A new boiler." }];
    expect(run).toMatchObject({ code: 0, stderr: "" });
    expect(run.records()).toEqual([
      {
        id: "-",
        text: "Cosy. A new boiler.",
        values: [{ id: "a1", variable: "heating", value: "gas", confidence: 0.1, evidence, by: ["keywords"] }],
        complete: [],
      },
    ]);
  });

  test("keeps records in input order when the first is slowest, and ignores their findings", async () => {
    const records = Array.from({ length: 9 }, (_, index) => ({
      id: `r${index}`,
      text: index === 0 ? Array.from({ length: 60 }, (_, step) => `Stir for ${step} minutes.`).join(" ") : RECIPE,
      values: [{ variable: "heating", value: "gas" }],
    }));
    const run = await commandIn(FILES).adduce("extract - --schema heating.yaml", { input: jsonLines(records) });
    expect(run.records().map(({ id, values }) => [id, values])).toEqual(records.map(({ id }) => [id, []]));
  });

  test("gives the page and box of evidence in a PDF", async () => {
    const { adduce } = commandIn({ ...FILES, "a.pdf": await makePdf([page(CLAUSES.rent), page(CLAUSES.heating)]) });
    const [record] = (await adduce(`extract a.pdf ${QUICK}`)).records();
    expect(record.values[0].evidence).toMatchObject([
      {
        quote: CLAUSES.heating,
        page: 2,
        boxes: [{ page: 2, left: expect.closeTo(72, -1), top: expect.closeTo(300, -1) }],
      },
    ]);
    expect((await adduce(`extract a.pdf ${QUICK} --format table`)).stdout).toContain(
      "heating   gas    0.10        2\n",
    );
  });
});

describe("a mistake in the request runs nothing, and exits with 2 after one line", () => {
  const example = { text: "Gas.", values: [{ variable: "heating", value: "gas" }] };
  test.each([
    ["", "required option '-s, --schema <schema>' not specified"],
    [" --schema ndas", 'ndas: no such schema file or preset. Did you mean "nda"?'],
    [" --schema lease.txt/a.yaml", "lease.txt/a.yaml: no such schema file or preset. Check the path."],
    [" --schema typo.yaml", 'typo.yaml:3: variables.heating.valeus: Unknown key. Did you mean "values"?'],
    [" --schema heating.yaml --examples typo.jsonl", 'typo.jsonl:2: values[0].value: "oil" is not a value of heating.'],
    [" --schema heating.yaml --extractors keyword", 'There is no extractor "keyword". Did you mean "keywords"?'],
    [" --schema heating.yaml --extractors learnt", "learnt cannot answer for any item of this schema."],
    [` ${QUICK} --top 0`, "Give a whole number, 1 or more."],
    [` ${QUICK} --out a.docx`, "a.docx: no format goes with .docx."],
    [` ${QUICK} --out gone/a.jsonl`, "there is no folder gone."],
    [` ${QUICK} --out `, "Give a path."],
    [` ${QUICK} --out -`, "Without --out, results go to standard output."],
  ])("extract lease.txt%s", async (flags, message) => {
    const { adduce } = commandIn({
      ...FILES,
      "typo.yaml": "variables:\n  heating:\n    valeus: [gas]\n",
      "typo.jsonl": jsonLines([example, { ...example, values: [{ variable: "heating", value: "oil" }] }]),
    });
    const run = await adduce(`extract lease.txt${flags}`);
    expect(run).toMatchObject({ code: 2, stdout: "", messages: [expect.stringContaining(message)] });
  });
});

describe("output", () => {
  test("the table gives each answer with its quote, and says that they are suggestions", async () => {
    const { adduce } = commandIn({ ...FILES, "cake.txt": RECIPE });
    expect((await adduce(`extract lease.txt cake.txt ${QUICK} --format table`)).stdout).toBe(`lease.txt
  Variable  Value  Confidence
  heating   gas    0.10
      “The flat is heated by a gas boiler.”

cake.txt
  No answer found: heating.

This schema has no examples, so these answers are suggestions to review. Check each against its
quote. To improve them, pass corrected records with --examples.
`);
  });

  test("no control character from a document reaches the table or a message", async () => {
    const input = jsonLines([{ id: "a\u001b[2J", text: "A \u001b[31mred\u0007 \u009b\u202e boiler." }]);
    const run = await commandIn(FILES).adduce(`extract - b\u001b.txt ${QUICK} --format table`, { input });
    expect(run.stdout).toContain("boiler");
    expect(run.messages).toHaveLength(1);
    expect(run.stdout + run.stderr).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  });

  test("--top gives that many candidates for each variable, best first, however doubtful", async () => {
    const run = await commandIn(FILES).adduce("extract - --schema heating.yaml --top 3", { input: RECIPE });
    const confidences = run.records()[0].values.map(({ confidence }) => confidence);
    expect(confidences).toHaveLength(3);
    expect(confidences).toEqual(confidences.toSorted((a, b) => b - a));
    expect(confidences[0]).toBeLessThan(0.25);
  });

  const heating = ["heating", "gas", CLAUSES.heating];
  test.each([
    ["nli", heating],
    ["keywords", heating],
    ["search", heating],
    ["qa-nli", heating],
    ["qa-similarity", heating],
    ["qa", ["rent", 1250, CLAUSES.rent]],
  ])("--extractors %s answers alone, and names what it cannot answer", async (name, answer) => {
    const run = await commandIn(FILES).adduce(`extract lease.txt --schema tenancy.json --extractors ${name}`);
    const [record] = run.records();
    expect(answersOf(record)).toContainEqual(answer);
    expect(new Set(record.values.flatMap(({ by }) => by))).toEqual(new Set([name]));
    expect(run).toMatchObject({ code: 0, messages: [expect.stringContaining(`${name} cannot answer for`)] });
  });

  test("--out writes the format that its extension implies, through a link, and leaves nothing else", async () => {
    const { adduce, path } = commandIn({ ...FILES, "out/old.jsonl": "old" });
    symlinkSync("old.jsonl", path("out/link.jsonl"));
    for (const name of ["link.jsonl", "a.txt"])
      expect(await adduce(`extract lease.txt ${QUICK} --out out/${name}`)).toMatchObject({ code: 0, stdout: "" });
    expect(JSON.parse(readFileSync(path("out/old.jsonl"), "utf8")).id).toBe("lease.txt");
    expect(lstatSync(path("out/link.jsonl")).isSymbolicLink()).toBe(true);
    expect(readFileSync(path("out/a.txt"), "utf8")).toMatch(/^lease\.txt\n {2}Variable/);
    expect(readdirSync(path("out"))).toEqual(["a.txt", "link.jsonl", "old.jsonl"]);
  });

  test.each([
    ["in/a.txt --out ./in/a.txt", 2, "this is also an input"],
    ["in --out in/a.txt", 2, "this file is in the input folder in"],
    ["gone.txt --out in/a.txt", 1, "no document could be read"],
  ])("extract %s leaves the file as it was", async (line, code, message) => {
    const { adduce, path } = commandIn({ ...FILES, "in/a.txt": TENANCY });
    expect(await adduce(`extract ${line} ${QUICK}`)).toMatchObject({ code, stderr: expect.stringContaining(message) });
    expect(readFileSync(path("in/a.txt"), "utf8")).toBe(TENANCY);
    expect(readdirSync(path("in"))).toEqual(["a.txt"]);
  });
});

test("offline with an empty cache, one line says what to do", async () => {
  const { adduce, path } = commandIn(FILES);
  const run = await adduce("extract lease.txt --schema heating.yaml --out a.jsonl", {
    env: { ADDUCE_CACHE: makeFolder() },
  });
  expect(run).toMatchObject({ code: 1, stdout: "", messages: [expect.stringContaining("adduce download")] });
  expect(readdirSync(path())).toEqual(Object.keys(FILES).sort());
});
