import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The bench runs from build/bench. */
const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export function projectPath(...parts: string[]): string {
  return resolve(ROOT, ...parts);
}

/** A path in the public data, which is read in place. */
export function dataPath(...parts: string[]): string {
  return resolve(process.env["ADDUCE_BENCH_DATA"] || projectPath("../shared"), ...parts);
}
