import type { OnProgress } from "../../core/progress.js";

/** Reports a task of `parts` equal parts in whole per cent. Call the result with each share of a part as it is done. */
export function reportShares(task: string, parts: number, onProgress?: OnProgress): (share: number) => void {
  let [finished, reported] = [0, -1];
  const advance = (share: number): void => {
    const done = Math.floor((100 * (finished += share)) / parts + 1e-6);
    if (done > reported) onProgress?.({ task, done: (reported = done), total: 100, unit: "steps" });
  };
  advance(0);
  return advance;
}
