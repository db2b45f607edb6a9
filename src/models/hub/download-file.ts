import { rename, rm, writeFile } from "node:fs/promises";
import { cacheWriteError } from "../cache-folder.js";
import { checksumOf } from "./checksum-of.js";
import type { HubClient } from "./hub-client.js";
import type { RemoteFile } from "./listing.js";
import { removePartialFiles, setAsidePartialFile, startPartialFile } from "./partial-file.js";
import { sizeOf } from "./size-of.js";
import { TransientFailure, withRetries } from "./with-retries.js";

interface Download {
  hub: HubClient;
  commit: string;
  file: RemoteFile;
  /** Where the file goes. Its folder exists. */
  path: string;
  onBytes: (done: number) => void;
}

/** Puts the file at `path` only once it is verified. What has arrived is kept after a failure, for the next run to resume. */
export async function downloadFile(download: Download): Promise<void> {
  try {
    await downloadAndVerify(download);
  } catch (error) {
    // A process that finishes first removes the partial files of the others.
    if (!isInPlace(download)) {
      const isDiskError = error instanceof Error && "syscall" in error;
      throw isDiskError ? cacheWriteError(error) : error;
    }
  }
  await removePartialFiles(download.path);
}

function isInPlace({ path, file }: Download): boolean {
  return sizeOf(path) === file.size;
}

async function downloadAndVerify(download: Download): Promise<void> {
  const { hub, file, path } = download;
  const partial = await startPartialFile(path);
  // The second round starts from nothing, which heals a corrupt partial file.
  for (let round = 0; round < 2; round++) {
    await withRetries(
      () => fetchRemainder(download, partial),
      () => sizeOf(partial) ?? 0,
    ).catch(async (error) => {
      await setAsidePartialFile(partial, path);
      throw error;
    });
    if (isInPlace(download)) return;
    if (await isIntact(partial, file)) return rename(partial, path);
    await rm(partial, { force: true });
  }
  throw hub.failure(
    `${file.name} twice arrived with the wrong checksum or size, and was discarded. Check HF_ENDPOINT and any proxy, then try again.`,
  );
}

async function fetchRemainder(download: Download, partial: string): Promise<void> {
  const { hub, commit, file, onBytes } = download;
  const offset = sizeOf(partial) ?? 0;
  if ((offset > 0 && offset >= file.size) || isInPlace(download)) return;
  const response = await hub.get(hub.urlOf(commit, file.name), offset);
  // The server's file is shorter than the listed one, which verification reports.
  if (response.status === 416) return response.body?.cancel();
  if (!response.ok) {
    await response.body?.cancel();
    throw hub.refusal(response, commit, file.name);
  }
  const resumed = response.status === 206;
  let done = resumed ? offset : 0;
  async function* body(): AsyncGenerator<Uint8Array> {
    try {
      yield* response.body ?? [];
    } catch (error) {
      throw hub.networkFailure(error);
    }
  }
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of body()) {
      yield chunk;
      done += chunk.length;
      // A server that sends too much must not fill the disk.
      if (done > file.size) return;
      onBytes(done);
    }
  }
  await writeFile(partial, counted(), { flag: resumed ? "a" : "w" });
  if (done < file.size) {
    throw new TransientFailure(
      hub.failure(
        `${file.name} ended after ${done} of ${file.size} bytes. Check HF_ENDPOINT and any proxy, then try again.`,
      ),
    );
  }
}

async function isIntact(path: string, { size, checksum }: RemoteFile): Promise<boolean> {
  if (sizeOf(path) !== size) return false;
  if (!checksum) return true;
  return checksum === (await checksumOf(path, checksum.length === 64 ? "sha256" : "git-blob"));
}
