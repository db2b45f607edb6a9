import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { AdduceError, messageOf } from "../../core/errors.js";
import { checkpointFiles } from "./checkpoint-files.js";
import type { Snapshot } from "./checkpoint.js";
import { checksumOf } from "./checksum-of.js";
import { readNote, writeNote } from "./notes.js";
import { sizeOf } from "./size-of.js";

const NOTES = ["fingerprints"];

/** The fingerprint hashes the files, so a copy has the same one. It is remembered until a file's size or times change. */
export async function folderSnapshot(model: string): Promise<Snapshot> {
  const folder = resolve(model);
  const names = await checkpointFiles(model, (name) => sizeOf(join(folder, name)) !== undefined);
  const stamps = names.map((name) => {
    const { size, mtimeMs, ctimeMs } = statSync(join(folder, name));
    return [name, size, mtimeMs, ctimeMs];
  });
  const note = `${digest([folder, stamps])}.json`;
  let fingerprint = readNote<string>(NOTES, note);
  if (!fingerprint) {
    const checksums = await Promise.all(names.map((name) => checksumOf(join(folder, name), "sha256"))).catch(
      (cause) => {
        const message = `Cannot read model ${model} (${messageOf(cause)}). Check the permissions of its files.`;
        throw new AdduceError("model-unavailable", message, { cause });
      },
    );
    fingerprint = digest([names, checksums]);
    await writeNote(NOTES, note, fingerprint);
  }
  return { folder, names, fingerprint };
}

/** As long as a commit's id. */
function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 40);
}
