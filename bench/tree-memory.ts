import { readdirSync, readFileSync } from "node:fs";
import { total } from "#src/core/numbers";

export interface ProcessSize {
  id: number;
  parent: number;
  bytes: number;
}

export function treeBytes(processes: readonly ProcessSize[], root: number): number {
  return total(
    processes.map(({ id, parent, bytes }) => (id === root ? bytes : parent === root ? treeBytes(processes, id) : 0)),
  );
}

function sizeOf(id: string): ProcessSize[] {
  try {
    const status = readFileSync(`/proc/${id}/status`, "latin1");
    const field = (name: string): number => Number(new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(status)?.[1] ?? 0);
    return [{ id: Number(id), parent: field("PPid"), bytes: field("VmRSS") * 1024 }];
  } catch {
    // It ended after it was listed.
    return [];
  }
}

/** The resident set sizes of a process and its descendants, added up, so a shared page counts for each. Linux only. */
export function treeMemory(root: number): number {
  return treeBytes(
    readdirSync("/proc")
      .filter((name) => /^\d+$/.test(name))
      .flatMap(sizeOf),
    root,
  );
}
