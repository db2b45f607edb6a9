import { createHash } from "node:crypto";

function digestNumbers(_key: string, value: unknown): unknown {
  return value instanceof Float32Array ? createHash("sha256").update(value).digest("hex") : value;
}

/** A short name for some JSON data, which changes when the data does. */
export function fingerprintOf(...data: unknown[]): string {
  const hash = createHash("sha256");
  for (const part of data) hash.update(JSON.stringify(part ?? null, digestNumbers));
  return hash.digest("hex").slice(0, 32);
}
