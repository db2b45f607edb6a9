import { createRequire } from "node:module";
import type { SingleBar } from "cli-progress";
import type { Progress } from "../core/progress.js";
import { printable } from "../formats/printable.js";

// Standard error is shared by one progress bar and by messages, so its state lives here.

let shown: { task: string; bar: SingleBar } | undefined;

export function clearProgress(): void {
  shown?.bar.stop();
  shown = undefined;
}

/** One line on standard error. */
export function say(message: string): void {
  clearProgress();
  process.stderr.write(`adduce: ${printable(message)}\n`);
}

function amountOf({ done, total, unit }: Progress): string {
  if (unit === "bytes") return `${Math.round(done / 1e6)} of ${Math.round(total / 1e6)} MB`;
  return unit === "documents" ? `${done} of ${total}` : `${Math.round((100 * done) / total)}%`;
}

const announced = new Set<string>();

/** A bar on a terminal. In a log, one line as each task starts. */
export function showProgress(progress: Progress): void {
  const { task, done, total } = progress;
  if (!process.stderr.isTTY) {
    if (!announced.has(task)) say(`${task}…`);
    announced.add(task);
    return;
  }
  if (shown?.task !== task) {
    clearProgress();
    const { SingleBar } = createRequire(import.meta.url)("cli-progress") as typeof import("cli-progress");
    const format = "{bar} {amount}  {task}";
    shown = {
      task,
      bar: new SingleBar({ format, barsize: 24, barCompleteChar: "█", barIncompleteChar: "░", clearOnComplete: true }),
    };
    shown.bar.start(total, done, { task: printable(task), amount: amountOf(progress) });
  }
  shown.bar.update(done, { amount: amountOf(progress) });
  if (done >= total) clearProgress();
}
