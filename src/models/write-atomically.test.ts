import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFolder } from "../testing/fake-hub.js";
import { writeAtomically } from "./write-atomically.js";

test("replaces the file with any mix of text and bytes", async () => {
  const path = join(scratchFolder(), "file");
  const chunk = fc.oneof(fc.string({ unit: "grapheme" }), fc.uint8Array());
  await fc.assert(
    fc.asyncProperty(fc.oneof(chunk, fc.array(chunk)), async (data) => {
      await writeAtomically(path, data);
      expect(readFileSync(path)).toEqual(Buffer.concat([data].flat().map((c) => Buffer.from(c))));
    }),
  );
});

test("a failure keeps the old content and leaves nothing else", async () => {
  const folder = scratchFolder();
  const path = join(folder, "file");
  await writeAtomically(path, "old");
  async function* failing() {
    yield "new";
    throw new Error("source failed");
  }
  await expect(writeAtomically(path, failing())).rejects.toThrow("source failed");
  expect(readFileSync(path, "utf8")).toBe("old");
  expect(readdirSync(folder)).toEqual(["file"]);
});

test.skipIf(process.platform === "win32")("a private file stays private", async () => {
  const path = join(scratchFolder(), "file");
  writeFileSync(path, "old", { mode: 0o600 });
  await writeAtomically(path, "new");
  expect(statSync(path).mode & 0o777).toBe(0o600);
});
