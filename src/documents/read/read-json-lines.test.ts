import { expect, test } from "vitest";
import { makeFolder } from "../../testing/make-folder.js";
import { readJsonLines } from "./read-json-lines.js";
import { readText } from "./read-text.js";

async function read(content) {
  const entries = [];
  for await (const entry of readJsonLines(`${makeFolder({ "a.jsonl": content })}/a.jsonl`)) entries.push(entry);
  return entries;
}

test.each(["utf8", "utf16le"])("reads %s with a byte order mark, CRLF and blank lines", async (encoding) => {
  expect(await read(Buffer.from('\ufeff"a\u2028Ċ"\r\n\r\n{oops\r\n[2]', encoding))).toEqual([
    { line: 1, value: "a\u2028Ċ" },
    { line: 3, error: expect.stringMatching(/^not valid JSON \(.*\)$/) },
    { line: 4, value: [2] },
  ]);
});

test.each(["utf8", "utf16le"])("keeps characters whole across chunks of %s", async (encoding) => {
  const values = ["plain ".repeat(20_000), "é😀".repeat(90_000)];
  const entries = await read(Buffer.from(`\ufeff${values.map((value) => `"${value}"\n`).join("")}`, encoding));
  expect(entries.map((entry) => entry.value)).toEqual(values);
});

test("a path that cannot be read is an error that names it", async () => {
  const folder = makeFolder();
  await expect(readJsonLines(`${folder}/none`).next()).rejects.toMatchObject({ code: "input-missing" });
  await expect(readText(folder)).rejects.toThrow(`${folder}: this is a folder. Name a file.`);
});
