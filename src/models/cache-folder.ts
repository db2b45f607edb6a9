import { accessSync, constants, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import envPaths from "env-paths";
import { AdduceError, messageOf } from "../core/errors.js";

/** A path in the cache, for reading. Nothing is created, so a cache that is already filled may be read-only. */
export function cachePath(...parts: string[]): string {
  return resolve(process.env.ADDUCE_CACHE || envPaths("adduce", { suffix: "" }).cache, ...parts);
}

/** A folder in the cache, ready for writing. It is created for the user alone, because it may hold text from documents. */
export function cacheFolder(...parts: string[]): string {
  const folder = cachePath(...parts);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw cacheWriteError(error);
  }
  return folder;
}

export function cacheWriteError(cause: unknown): AdduceError {
  return new AdduceError(
    "output-failed",
    `Cannot write to the cache at ${cachePath()} (${messageOf(cause)}). Set ADDUCE_CACHE to a writable folder with free space.`,
    { cause },
  );
}
