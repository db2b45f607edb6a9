import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { AdduceError, messageOf } from "../core/errors.js";
import type { Matrix } from "../models/graph/tensor.js";
import { encodeSafetensors, openSafetensors } from "../models/safetensors.js";
import { writeAtomically } from "../models/write-atomically.js";
import type { Learnt, Part } from "./learnt.js";

/** The version of the files' format. */
export const FORMAT = 1;

function digestOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

export function hasPart(folder: string, part: Part): boolean {
  return existsSync(join(folder, `${part}.json`));
}

/** Writes `<part>.safetensors` with the numbers, and then `<part>.json` with the rest and the first file's checksum. */
export async function writePart<P extends Part>(
  folder: string,
  part: P,
  learnt: NonNullable<Learnt[P]>,
): Promise<void> {
  const tensors: Matrix[] = [];
  const json = JSON.stringify(learnt, function (this: { dims?: number[] }, _key, value: unknown) {
    return value instanceof Float32Array
      ? { tensor: tensors.push({ data: value, dims: this.dims ?? [value.length] }) - 1 }
      : value;
  });
  const bytes = encodeSafetensors(Object.fromEntries(tensors.entries()));
  await writeAtomically(join(folder, `${part}.safetensors`), bytes);
  await writeAtomically(
    join(folder, `${part}.json`),
    `{"format":${FORMAT},"sha256":"${digestOf(bytes)}","learnt":${json}}\n`,
  );
}

export async function readPart<P extends Part>(folder: string, part: P): Promise<NonNullable<Learnt[P]>> {
  const [jsonPath, tensorPath] = [join(folder, `${part}.json`), join(folder, `${part}.safetensors`)];
  try {
    const file = openSafetensors(tensorPath);
    const revive = (_key: string, value: { tensor?: unknown } | null): unknown =>
      typeof value?.tensor === "number" ? file.read(String(value.tensor)).data : value;
    const stored = JSON.parse(await readFile(jsonPath, "utf8"), revive) as {
      format: number;
      sha256: string;
      learnt: NonNullable<Learnt[P]>;
    };
    if (stored.format !== FORMAT) throw new Error(`it has format ${stored.format}, from a later version of adduce`);
    if (stored.sha256 !== digestOf(await readFile(tensorPath)))
      throw new Error(`${part}.safetensors is damaged, or is from another run`);
    return stored.learnt;
  } catch (cause) {
    throw new AdduceError(
      "bad-schema",
      `${jsonPath} cannot be loaded (${messageOf(cause)}). Copy the whole folder again, or learn it again.`,
      { cause },
    );
  }
}
