import { dirname, join } from "node:path";
import type { OnProgress } from "../../core/progress.js";
import { cacheFolder, cachePath } from "../cache-folder.js";
import type { Snapshot } from "./checkpoint.js";
import { PINS } from "./default-models.js";
import { downloadFile } from "./download-file.js";
import type { HubClient } from "./hub-client.js";
import { listRepository } from "./list-repository.js";
import type { Listing } from "./listing.js";
import { readNote, writeNote } from "./notes.js";
import { sizeOf } from "./size-of.js";

/** The last call for each repository's folder. The next one waits for it, and then finds the files cached. */
const queues = new Map<string, Promise<unknown>>();

/** The cache holds `models/<org>--<name>/<commit>/`, and beside it a listing for each revision that was asked for. */
export function hubSnapshot(
  repository: string,
  revision: string | undefined,
  onProgress?: OnProgress,
): Promise<Snapshot> {
  const home = ["models", repository.replace("/", "--")];
  const key = cachePath(...home);
  const fill = () => fillCache(repository, revision, home, onProgress);
  const snapshot = (queues.get(key) ?? Promise.resolve()).then(fill, fill);
  queues.set(key, snapshot);
  return snapshot;
}

async function fillCache(
  repository: string,
  revision: string | undefined,
  home: string[],
  onProgress?: OnProgress,
): Promise<Snapshot> {
  let client: HubClient | undefined;
  // Loading the HTTP library takes far longer than finding a cached model.
  const connect = async () => (client ??= new (await import("./hub-client.js")).HubClient(repository));

  async function findListing(): Promise<Listing> {
    const pin = PINS.get(repository);
    if (pin && (revision ?? pin.commit) === pin.commit) return pin;
    const note = `${encodeURIComponent(revision ?? "main")}.json`;
    const remembered = readNote<Listing>(home, note);
    if (remembered) return remembered;
    const listing = await listRepository(await connect(), revision ?? "main");
    await writeNote(home, note, listing);
    return listing;
  }

  try {
    const { commit, files } = await findListing();
    const folder = cachePath(...home, commit);
    const missing = files.filter(({ name, size }) => sizeOf(join(folder, name)) !== size);
    const total = missing.reduce((sum, { size }) => sum + size, 0);
    let finished = 0;
    const onBytes = (done: number) =>
      onProgress?.({
        task: `Downloading ${repository}`,
        done: finished + done,
        total,
        unit: "bytes",
      });
    for (const file of missing) {
      const hub = await connect();
      cacheFolder(...home, commit, dirname(file.name));
      await downloadFile({ hub, commit, file, path: join(folder, file.name), onBytes });
      onBytes(file.size);
      finished += file.size;
    }
    return { folder, names: files.map(({ name }) => name), fingerprint: commit };
  } finally {
    await client?.close();
  }
}
