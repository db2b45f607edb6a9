import { once } from "node:events";
import { createWriteStream, type Stats, statSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { dirname, extname, isAbsolute, relative, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import { AdduceError, messageOf } from "../core/errors.js";
import { writeAtomically } from "../models/write-atomically.js";
import { clearProgress } from "./terminal.js";

function statusOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** The named format, or else the one that the output's extension implies, or else the default. */
export function chooseFormat<Format extends string>(
  flags: { format?: Format; out?: string },
  byExtension: Record<string, Format>,
  otherwise: Format,
): Format {
  const extension = extname(flags.out ?? "").toLowerCase();
  const format = flags.format ?? (extension ? byExtension[extension] : otherwise);
  if (format) return format;
  const known = Object.keys(byExtension).join(", ");
  throw new AdduceError(
    "bad-usage",
    `${flags.out}: no format goes with ${extension}. End the name in one of ${known}, or pass --format.`,
  );
}

/** Refuses, before any work is done, an output that cannot be written or that would replace an input. */
export async function checkOutput(out: string | undefined, inputs: readonly string[]): Promise<void> {
  if (out === undefined) return;
  const refuse = (problem: string): AdduceError => new AdduceError("bad-usage", `--out ${out}: ${problem}`);
  if (!statusOf(dirname(out))?.isDirectory()) throw refuse(`there is no folder ${dirname(out)}. Create it first.`);
  const target = statusOf(out);
  if (target?.isDirectory()) throw refuse("this is a folder. Name a file.");
  if (!target?.isFile()) return;
  for (const input of inputs) {
    const status = statusOf(input);
    if (status?.ino === target.ino && status.dev === target.dev)
      throw refuse("this is also an input. Name another file.");
    const inside = status?.isDirectory() ? relative(await realpath(input), await realpath(out)) : "..";
    if (inside.split(sep)[0] !== ".." && !isAbsolute(inside))
      throw refuse(`this file is in the input folder ${input}. Write to another folder.`);
  }
}

/** Writes to standard output as the chunks come, or to a file that appears only once it is whole. */
export async function writeOutput(
  out: string | undefined,
  chunks: AsyncIterable<string> | Iterable<string>,
): Promise<void> {
  if (out === undefined) {
    for await (const chunk of chunks) {
      clearProgress();
      if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
    }
    return;
  }
  try {
    const status = statusOf(out);
    // Renaming over a device, a pipe or a link would replace the thing itself.
    if (status && !status.isFile()) await pipeline(chunks, createWriteStream(out));
    else await writeAtomically(status ? await realpath(out) : out, chunks);
  } catch (cause) {
    if (!(cause instanceof Error && "syscall" in cause)) throw cause;
    throw new AdduceError("output-failed", `${out}: cannot be written (${messageOf(cause)}).`, { cause });
  }
}
