import { statSync } from "node:fs";

/** A file's size in bytes, or undefined where there is no such file. */
export function sizeOf(path: string): number | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats.size : undefined;
  } catch {
    return undefined;
  }
}
