import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { projectPath } from "./paths.js";
import { type Row, under } from "./table.js";
import { treeMemory } from "./tree-memory.js";

export const SAMPLING_MILLISECONDS = 100;

export interface Cost {
  seconds: number;
  gigabytes: number | undefined;
}

/** Runs the real command, from start to exit. If it fails, the error holds what it said. */
export async function runAdduce(args: readonly string[]): Promise<Cost> {
  const start = performance.now();
  const running = promisify(execFile)(process.execPath, [projectPath("dist/cli/main.js"), ...args]);
  let gigabytes: number | undefined;
  const sample = (): void => {
    gigabytes = Math.max(gigabytes ?? 0, treeMemory(running.child.pid!) / 1e9);
  };
  const timer = process.platform === "linux" ? setInterval(sample, SAMPLING_MILLISECONDS) : undefined;
  await running.finally(() => clearInterval(timer));
  return { seconds: (performance.now() - start) / 1000, gigabytes };
}

export function costRows(task: string, cost: Cost, limits: Partial<Cost>): Row[] {
  return (["seconds", "gigabytes"] as const).map((unit) => ({
    figure: `${task}: ${unit === "seconds" ? "time" : "peak memory"}`,
    value: cost[unit],
    unit,
    goal: limits[unit] === undefined ? undefined : under(limits[unit]),
  }));
}
