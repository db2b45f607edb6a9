import { existsSync } from "node:fs";
import { join } from "node:path";
import { AdduceError } from "../../core/errors.js";
import type { OnProgress } from "../../core/progress.js";
import { FILES } from "./checkpoint-files.js";
import type { Checkpoint, Snapshot } from "./checkpoint.js";
import { folderSnapshot } from "./folder-snapshot.js";
import { hubSnapshot } from "./hub-snapshot.js";
import { tokenizerPath } from "./tokenizer-path.js";

export type { Checkpoint };

const HUB_ID = /^((?:\w[\w.-]*\/)?\w[\w.-]*)(?:@(\w[\w./-]*))?$/;

/**
 * Finds a model's files, and downloads those that are not cached. `model` is a local folder, a hub id or `id@revision`.
 * A revision is resolved to a commit once and remembered, so a cached model needs no network and never changes.
 *
 * @example
 * const { weights } = await fetchCheckpoint("sentence-transformers/all-MiniLM-L6-v2");
 */
export async function fetchCheckpoint(model: string, options: { onProgress?: OnProgress } = {}): Promise<Checkpoint> {
  const snapshot = await findSnapshot(model, options.onProgress);
  const { folder, names, fingerprint } = snapshot;
  return {
    name: model,
    fingerprint,
    config: join(folder, FILES.config),
    weights: join(folder, FILES.weights),
    tokenizer: await tokenizerPath(model, snapshot),
    ...(names.includes(FILES.pooling) ? { pooling: join(folder, FILES.pooling) } : {}),
  };
}

function findSnapshot(model: string, onProgress?: OnProgress): Promise<Snapshot> {
  // Only a folder answers to a path that ends in "/.".
  if (model && existsSync(`${model}/.`)) return folderSnapshot(model);
  const [, repository, revision] = HUB_ID.exec(model) ?? [];
  if (repository) return hubSnapshot(repository, revision, onProgress);
  throw new AdduceError(
    "model-unavailable",
    `Model ${JSON.stringify(model)} is neither a folder nor a hub id. Name the folder that holds config.json, or an id such as org/name or org/name@revision.`,
  );
}
