import { existsSync } from "node:fs";
import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { AdduceError, messageOf } from "../core/errors.js";
import { parseShape } from "../core/parse/mistake.js";
import { parseYaml } from "../core/parse/parse-yaml.js";
import type { Schema } from "../core/schema.js";
import { readText } from "../documents/read/read-text.js";
import { MODEL_ROLES, type ModelNames } from "../models/models.js";
import { writeAtomically } from "../models/write-atomically.js";
import { FORMAT, hasPart, readPart, writePart } from "./learnt-files.js";
import { type Learnt, PARTS } from "./learnt.js";

/** What `save` keeps. The examples themselves are not in it. */
export interface Saved {
  schema: Schema;
  /** The keys of the items that `learnt` answers for. */
  served: string[];
  models: ModelNames;
  learnt: Learnt;
}

const MANIFEST = "adduce-learnt.json";

const manifestShape = z.object({
  format: z.literal(FORMAT, "This folder is from a later version of adduce. Upgrade to open it."),
  schema: z.custom<Schema>((schema) => typeof schema === "object"),
  served: z.array(z.string()),
  models: z.partialRecord(z.enum(MODEL_ROLES), z.string()),
  parts: z.array(z.enum(PARTS)),
});

export function isSavedFolder(path: string): boolean {
  return existsSync(join(path, MANIFEST));
}

/** Refuses a folder that holds anything but an earlier save. */
export async function checkSavingFolder(folder: string): Promise<void> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) =>
    error.code === "ENOENT" ? [] : [folder],
  );
  // A save that was interrupted has its parts and no manifest.
  const isPart = (name: string): boolean =>
    PARTS.some((part) => [`${part}.json`, `${part}.safetensors`].includes(name));
  if (names.every(isPart) || isSavedFolder(folder)) return;
  throw new AdduceError("bad-usage", `${folder} exists and is not an empty folder. Name a new one.`);
}

export async function writeSaved(folder: string, { learnt, ...manifest }: Saved): Promise<void> {
  await checkSavingFolder(folder);
  try {
    await mkdir(folder, { recursive: true });
    const parts = PARTS.filter((part) => learnt[part]);
    for (const part of parts) await writePart(folder, part, learnt[part]!);
    await writeAtomically(
      join(folder, MANIFEST),
      `${JSON.stringify({ format: FORMAT, parts, ...manifest }, null, 2)}\n`,
    );
    for (const part of PARTS.filter((other) => !learnt[other] && hasPart(folder, other))) {
      for (const extension of ["json", "safetensors"]) await rm(join(folder, `${part}.${extension}`), { force: true });
    }
  } catch (cause) {
    throw new AdduceError("output-failed", `${folder}: cannot be written (${messageOf(cause)}).`, { cause });
  }
}

export async function readSaved(folder: string): Promise<Saved> {
  const path = join(folder, MANIFEST);
  const { parts, ...manifest } = parseYaml(await readText(path), path, "bad-schema", (data) =>
    parseShape(manifestShape, data),
  );
  const entries = await Promise.all(parts.map(async (part) => [part, await readPart(folder, part)] as const));
  return { ...manifest, learnt: Object.fromEntries(entries) };
}
