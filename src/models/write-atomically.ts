import { randomUUID } from "node:crypto";
import { rmSync, statSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

type Chunk = string | Uint8Array;

const unfinished = new Set<() => void>();
process.once("exit", () => unfinished.forEach((discard) => discard()));

/**
 * Readers of `path` see the old content or all of the new, even if the process is killed. Its folder must exist.
 * A file that is replaced becomes no more readable than it was.
 */
export async function writeAtomically(
  path: string,
  data: Chunk | Iterable<Chunk> | AsyncIterable<Chunk>,
): Promise<void> {
  const temporary = join(dirname(path), `.${randomUUID()}.tmp`);
  const discard = (): void => rmSync(temporary, { force: true });
  unfinished.add(discard);
  try {
    await writeFile(temporary, data, { mode: statSync(path, { throwIfNoEntry: false })?.mode });
    await rename(temporary, path);
  } finally {
    unfinished.delete(discard);
    discard();
  }
}
