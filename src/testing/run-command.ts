import { spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { cachePath } from "../models/cache-folder.js";
import { makeFolder } from "./make-folder.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A cache that has the models, and nothing learnt. */
export function freshCache(): string {
  const cache = makeFolder();
  for (const name of ["models", "graphs", "tokenizers"]) symlinkSync(cachePath(name), join(cache, name), "junction");
  return cache;
}

export function jsonLines(records: readonly object[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

export async function runNode(args: string[], cwd: string, env = {}, input = "") {
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ADDUCE_DEBUG: "", ...env } });
  child.stdin.end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  const linesOf = (output: string): string[] => output.split("\n").filter(Boolean);
  return {
    code,
    stdout,
    stderr,
    messages: linesOf(stderr),
    records: () => linesOf(stdout).map((line) => JSON.parse(line)),
  };
}

/** A folder with these files and its own cache, and the built command to run there. Arguments are split at spaces. */
export function commandIn(files: Parameters<typeof makeFolder>[0] = {}) {
  const [folder, cache] = [makeFolder(files), freshCache()];
  const adduce = (line: string, { env = {}, input = "" } = {}) =>
    runNode(
      [join(ROOT, "dist/cli/main.js"), ...line.split(" ")],
      folder,
      { ADDUCE_CACHE: cache, HF_HUB_OFFLINE: "1", ...env },
      input,
    );
  return { adduce, cache, path: (...parts: string[]) => join(folder, ...parts) };
}
