import { readdir, realpath, stat } from "node:fs/promises";
import { sep } from "node:path";
import { AdduceError } from "../../core/errors.js";
import { emptyInput, failureOf, type ReadResult } from "./read-result.js";
import { hasSupportedName, readerFor, SUPPORTED, unsupported } from "./readers.js";
import { openSource, STANDARD_INPUT, type Source } from "./source.js";

/** A fixed locale, so that the order is the same on every machine. */
const naturalOrder = new Intl.Collator("en", { numeric: true });

/**
 * The documents in files, folders, pipes and `-` (standard input), in order, with one in memory at a time.
 * Never throws: an input that fails is a result, and the rest are still read.
 */
export async function* readInputs(inputs: string[]): AsyncGenerator<ReadResult> {
  for (const path of inputs) {
    // Opening the path as a file reports why it could not be examined.
    const status = path === STANDARD_INPUT ? undefined : await stat(path).catch(() => undefined);
    yield* status?.isDirectory() ? readFolder(path) : readFile(path);
  }
}

async function* readFile(path: string): AsyncGenerator<ReadResult> {
  let source: Source | undefined;
  try {
    source = await openSource(path);
    if (source.head.length === 0) throw emptyInput(path);
    yield* readerFor(source)(source);
  } catch (error) {
    yield { failure: failureOf(path, error) };
  } finally {
    source?.close();
  }
}

async function* readFolder(folder: string): AsyncGenerator<ReadResult> {
  let isEmpty = true;
  for await (const result of walk(folder, new Set())) {
    const isForeign = "failure" in result && result.failure.code === "input-unsupported";
    isEmpty &&= isForeign || "skipped" in result;
    yield isForeign ? { skipped: result.failure.message } : result;
  }
  if (isEmpty) {
    yield { failure: new AdduceError("input-empty", `${folder}: the folder has no file to read. ${SUPPORTED}`) };
  }
}

/** `visited` holds real paths, so that links cannot lead into a folder twice. */
async function* walk(path: string, visited: Set<string>): AsyncGenerator<ReadResult> {
  try {
    const status = await stat(path);
    if (!status.isDirectory()) {
      // A pipe that nobody writes to would block the run.
      return yield* status.isFile() && hasSupportedName(path) ? readFile(path) : [{ skipped: unsupported(path) }];
    }
    const real = await realpath(path);
    if (visited.has(real)) return;
    visited.add(real);

    const names = (await readdir(path)).filter((name) => !name.startsWith(".") && name !== "node_modules");
    // `join` would drop a leading "./", and an id keeps the folder as given.
    const prefix = path.endsWith("/") || path.endsWith(sep) ? path : path + sep;
    for (const name of names.sort().sort(naturalOrder.compare)) yield* walk(prefix + name, visited);
  } catch (error) {
    const failure = failureOf(path, error);
    yield hasSupportedName(path) ? { failure } : { skipped: failure.message };
  }
}
