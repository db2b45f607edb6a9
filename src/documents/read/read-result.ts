import { AdduceError, messageOf } from "../../core/errors.js";
import type { Document, Problem } from "../../core/record.js";

export type ReadResult =
  /** `mentions` is what a record has under that key, unchecked, since most runs ignore it. */
  | { document: Document; problems?: Problem[]; mentions?: unknown }
  | { failure: AdduceError }
  /** One line about a file in a folder that is of no supported type. It does not fail a run. */
  | { skipped: string };

/** Whatever went wrong while reading `path`, as a failure that names it. */
export function failureOf(path: string, cause: unknown): AdduceError {
  if (cause instanceof AdduceError) return cause;
  switch ((cause as NodeJS.ErrnoException).code) {
    case "ENOENT":
    case "ENOTDIR":
      return new AdduceError("input-missing", `${path}: no such file or folder. Check the path.`, { cause });
    case "EACCES":
    case "EPERM":
      return new AdduceError("input-unreadable", `${path}: permission denied. Allow reading it.`, { cause });
    case "EISDIR":
      return new AdduceError("input-unreadable", `${path}: this is a folder. Name a file.`, { cause });
    default:
      return new AdduceError("input-unreadable", `${path}: cannot be read (${messageOf(cause)}).`, { cause });
  }
}

export function emptyInput(path: string): AdduceError {
  return new AdduceError("input-empty", `${path}: the input is empty. Check that it was saved or sent in full.`);
}
