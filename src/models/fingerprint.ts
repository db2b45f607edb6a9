import { createHash } from "node:crypto";

/** A short name for some JSON data, which changes when the data does. */
export function fingerprintOf(...data: unknown[]): string {
  const hash = createHash("sha256");
  for (const part of data) hash.update(JSON.stringify(part ?? null));
  return hash.digest("hex").slice(0, 32);
}
