import { execFileSync } from "node:child_process";
import { symlinkSync, truncateSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { Readable } from "node:stream";
import { afterEach, expect, test, vi } from "vitest";
import { makeFolder } from "../../testing/make-folder.js";
import { drawLines, makePdf } from "../../testing/make-pdf.js";
import { readInputs } from "./read-inputs.js";

const BINARY = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));

afterEach(() => vi.restoreAllMocks());

/** Each result as one line, with the folder's name left out. */
async function summary(inputs, folder = "\0") {
  const lines = [];
  for await (const { document, failure, skipped } of readInputs(inputs)) {
    if (document) lines.push(`${document.id} = ${document.text}`);
    else lines.push(failure ? `${failure.code} ${failure.message.split(". ")[0]}` : `skipped ${skipped.split(":")[0]}`);
  }
  return lines.map((line) => line.replaceAll(`${folder}/`, ""));
}

function summaryOfFiles(files) {
  const folder = makeFolder(files);
  return summary(
    Object.keys(files).map((name) => `${folder}/${name}`),
    folder,
  );
}

test("walks a folder in natural order, past hidden files and loops, and reports what it skips", async () => {
  const folder = makeFolder({
    "10.txt": "ten",
    "2.MD": "# two\r\n",
    ".hidden.txt": "no",
    "node_modules/a.txt": "no",
    "a/NOTES": "notes",
    "a/program": BINARY,
    "b.docx": "PK",
    "c.csv": "a,b",
  });
  symlinkSync(folder, `${folder}/a/loop`);
  symlinkSync(`${folder}/gone`, `${folder}/d.txt`);
  expect(await summary([`${folder}/`], folder)).toEqual([
    "2.MD = # two\r\n",
    "10.txt = ten",
    "a/NOTES = notes",
    "skipped a/program",
    "skipped b.docx",
    "skipped c.csv",
    "input-missing d.txt: no such file or folder",
  ]);
});

test("a folder with nothing to read fails", async () => {
  const folder = makeFolder({ "in/a.png": BINARY });
  expect(await summary([`${folder}/in`, `${folder}/none`], folder)).toEqual([
    "skipped in/a.png",
    "input-empty in: the folder has no file to read",
    "input-missing none: no such file or folder",
  ]);
});

test("each bad file is one failure, and the rest are read", async () => {
  const files = { "a.pdf": "", "b.txt": " \n", "c.jsonl": "\n", "d.txt": BINARY, "e.bin": BINARY, "f.rtf": "{\\rtf1}" };
  expect(await summaryOfFiles({ ...files, "g.log": "fine" })).toEqual([
    "input-empty a.pdf: the input is empty",
    "input-empty b.txt: the input is empty",
    "input-empty c.jsonl: the input is empty",
    "input-corrupt d.txt: holds binary data, not text",
    "input-unsupported e.bin: this type of file is not supported",
    "input-unsupported f.rtf: this type of file is not supported",
    "g.log = fine",
  ]);
});

test("refuses a file past the limit", async () => {
  const folder = makeFolder({ "a.txt": "word ".repeat(1000) });
  truncateSync(`${folder}/a.txt`, 101 * 2 ** 20);
  expect(await summary([`${folder}/a.txt`], folder)).toEqual([
    "input-too-large a.txt: larger than the limit of 100 MB",
  ]);
});

test("a bad record fails alone", async () => {
  const records = [
    { id: 7, text: "a", turns: null },
    { text: "b" },
    { body: "c" },
    [],
    { text: "e", turns: [{ speaker: "A", start: 0, end: 2 }] },
    { text: 6 },
  ];
  expect(await summaryOfFiles({ "a.jsonl": records.map((record) => JSON.stringify(record)).join("\n") })).toEqual([
    "7 = a",
    "a.jsonl:2 = b",
    'input-corrupt a.jsonl:3: no "text" field',
    "input-corrupt a.jsonl:4: not an object",
    "input-corrupt a.jsonl:5: turns.0 (0 to 2) runs past the text, which ends at 1",
    "input-corrupt a.jsonl:6: text: Invalid input: expected string, received number",
  ]);
});

test("keeps a record's turns and pages, and leaves its findings unchecked", async () => {
  const document = { id: "a", text: "Hi", turns: [{ speaker: "A", start: 0, end: 2 }], pages: [{ start: 0, end: 2 }] };
  const folder = makeFolder({ "a.jsonl": JSON.stringify({ ...document, mentions: "anything" }) });
  for await (const result of readInputs([folder])) expect(result).toEqual({ document, mentions: "anything" });
  expect.assertions(1);
});

test("a file of records holds a record, an array or lines", async () => {
  expect(
    await summaryOfFiles({
      "a.json": JSON.stringify({ text: "a" }, null, 2),
      "b.json": '[{"text":"b"},{"text":"c"}]',
      "d.jsonl": JSON.stringify([{ text: "f" }], null, 2),
      "c.json": '{"text":"d"}\n{"text":"e"}\n',
    }),
  ).toEqual(["a.json:1 = a", "b.json:1 = b", "b.json:2 = c", "d.jsonl:1 = f", "c.json:1 = d", "c.json:2 = e"]);
});

test.each([
  ["text", "[Recording starts]", ["- = [Recording starts]"]],
  ["records", '{"text":"a"}\n{"id":"x","text":"b"}', ["-:1 = a", "x = b"]],
  ["a PDF", await makePdf([(pdf) => drawLines(pdf, 72, 200, ["Hello."])]), ["- = Hello."]],
  ["nothing", "", ["input-empty -: the input is empty"]],
])("standard input may hold %s", async (_, content, expected) => {
  const bytes = [...Buffer.from(content)].map((byte) => Buffer.of(byte));
  vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from(bytes));
  expect(await summary(["-"])).toEqual(expected);
});

test.skipIf(process.platform === "win32")("reads a named pipe, but does not wait on one in a folder", async () => {
  const folder = makeFolder({ "a.txt": "a" });
  execFileSync("mkfifo", [`${folder}/pipe`]);
  const [lines] = await Promise.all([summary([folder, `${folder}/pipe`], folder), writeFile(`${folder}/pipe`, "b")]);
  expect(lines).toEqual(["a.txt = a", "skipped pipe", "pipe = b"]);
});
