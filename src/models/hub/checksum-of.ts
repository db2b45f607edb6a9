import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";

/** The hub names a large file by its SHA-256, and a small one as git does: SHA-1 over a header and the content. */
export async function checksumOf(path: string, kind: "sha256" | "git-blob"): Promise<string> {
  const hash =
    kind === "sha256" ? createHash("sha256") : createHash("sha1").update(`blob ${(await stat(path)).size}\0`);
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest("hex");
}
