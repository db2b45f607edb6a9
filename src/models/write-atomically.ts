import { randomUUID } from "node:crypto";
import { rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

type Chunk = string | Uint8Array;

/** Readers of `path` see the old content or all of the new, even if the process is killed. Its folder must exist. */
export async function writeAtomically(
  path: string,
  data: Chunk | Iterable<Chunk> | AsyncIterable<Chunk>,
): Promise<void> {
  const temporary = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    await writeFile(temporary, data);
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}
