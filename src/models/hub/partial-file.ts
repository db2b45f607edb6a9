import { randomUUID } from "node:crypto";
import { constants, statSync } from "node:fs";
import { copyFile, readdir, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

// Each download writes a partial file of its own, so processes need no lock, and a killed one leaves none behind.

const SUFFIX = ".partial";
const ABANDONED_AFTER_MS = 10 * 60_000;

/** A new partial file for `path`. It starts as a copy of the longest one there, whose writer may be dead or alive. */
export async function startPartialFile(path: string): Promise<string> {
  const own = `${path}.${randomUUID()}${SUFFIX}`;
  const others = (await partialFilesOf(path))
    .flatMap((other) => {
      const stats = statSync(other, { throwIfNoEntry: false });
      return stats ? [{ other, size: stats.size, idleMs: Date.now() - stats.mtimeMs }] : [];
    })
    .sort((a, b) => b.size - a.size);
  // Its writer may finish and take it away meanwhile, which costs only the head start.
  if (others[0]) await copyFile(others[0].other, own, constants.COPYFILE_FICLONE).catch(() => {});
  for (const { other, idleMs } of others) {
    if (idleMs > ABANDONED_AFTER_MS) await rm(other, { force: true });
  }
  return own;
}

/** Keeps what a failed download received, under one name so that repeated failures do not fill the disk. */
export async function setAsidePartialFile(partial: string, path: string): Promise<void> {
  // There is none if nothing arrived, and the download's own error is the one to report.
  await rename(partial, path + SUFFIX).catch(() => {});
}

export async function removePartialFiles(path: string): Promise<void> {
  for (const partial of await partialFilesOf(path)) await rm(partial, { force: true });
}

async function partialFilesOf(path: string): Promise<string[]> {
  return (await readdir(dirname(path)))
    .filter((name) => name.startsWith(`${basename(path)}.`) && name.endsWith(SUFFIX))
    .map((name) => join(dirname(path), name));
}
