import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder, cachePath, cacheWriteError } from "../cache-folder.js";
import { writeAtomically } from "../write-atomically.js";

/** A small JSON fact in the cache. Every one can be found out again, so a damaged note counts as missing. */
export function readNote<Note>(folder: string[], name: string): Note | undefined {
  try {
    return JSON.parse(readFileSync(cachePath(...folder, name), "utf8")) as Note;
  } catch {
    return undefined;
  }
}

export async function writeNote(folder: string[], name: string, note: unknown): Promise<void> {
  await writeAtomically(join(cacheFolder(...folder), name), JSON.stringify(note)).catch((error) => {
    throw cacheWriteError(error);
  });
}
