import { availableParallelism } from "node:os";
import { AdduceError } from "../../core/errors.js";
import type { Service } from "./service.js";
import { type Job, Worker } from "./worker.js";

/** Processes scale better than threads on short passages, but each holds its own copy of the models. */
const MOST_WORKERS = 3;
const IDLE_MILLISECONDS = 60_000;

/** A service as its caller sees it. Calls run on whichever worker is free. */
export interface Remote<Input, Output> {
  call(input: Input, onSteps?: (steps: number) => void): Promise<Output>;
  /** Runs in a process of its own, which then ends and gives all its memory back. */
  callAlone(input: Input, onSteps?: (steps: number) => void): Promise<Output>;
  /** Opens it now, while the caller has other things to prepare. */
  warm(): void;
  /** Frees what the workers hold for it. A later call opens it again. */
  release(): void;
}

// The cores belong to the machine, so one pool serves every extractor in the process.
let workers: Worker[] = [];
const waiting: Job[] = [];
let instanceCount = 0;
let idleTimer: NodeJS.Timeout | undefined;

export function allCores(): number {
  const setting = process.env["ADDUCE_THREADS"];
  const cores = setting ? Number(setting) : availableParallelism();
  if (!Number.isInteger(cores) || cores < 1) {
    throw new AdduceError("bad-usage", `ADDUCE_THREADS is "${setting}". Set it to a whole number, 1 or more.`);
  }
  return cores;
}

export function poolShape(): { processes: number; threads: number } {
  const cores = allCores();
  const usedBy = (processes: number): number => processes * Math.floor(cores / processes);
  let processes = Math.min(cores, MOST_WORKERS);
  if (processes > 2 && usedBy(processes - 1) > usedBy(processes)) processes--;
  return { processes, threads: Math.floor(cores / processes) };
}

/** Starts the processes, so that they boot while the caller prepares their work. */
export function startWorkers(): void {
  workers = workers.filter((worker) => worker.isAlive);
  while (workers.length < poolShape().processes) workers.push(new Worker(dispatch));
  stopWhenIdle();
}

export function stopIdleWorkers(): void {
  for (const worker of workers) if (worker.jobs.length === 0) worker.stop();
}

function stopWhenIdle(): void {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(stopIdleWorkers, IDLE_MILLISECONDS).unref();
}

function dispatch(): void {
  if (waiting.length > 0) startWorkers();
  while (waiting.length > 0) {
    const worker = workers.reduce((best, other) => (other.jobs.length < best.jobs.length ? other : best));
    // A second job hides the round trip, but the last few must stay free for whichever worker finishes first.
    if (worker.jobs.length >= (waiting.length > workers.length ? 2 : 1)) break;
    worker.start(waiting.shift()!);
  }
  stopWhenIdle();
}

function forget(instance: number): void {
  for (const worker of workers) worker.forget(instance);
}

/** An extractor that is dropped without being closed must not leave its heads in a pool that stays busy. */
const abandoned = new FinalizationRegistry(forget);

/** `threads` overrides the pool's share for each process. */
export function remote<Setup, Input, Output>(
  service: Service<Setup, Input, Output>,
  setup: Setup,
  threads = poolShape().threads,
): Remote<Input, Output> {
  const opening = { kind: "open", instance: instanceCount++, module: service.module, setup, threads } as const;
  const handle: Remote<Input, Output> = {
    call: (input, onSteps) =>
      new Promise((resolve, reject) => {
        waiting.push({ opening, input, onSteps, resolve, reject });
        dispatch();
      }),
    callAlone(input, onSteps) {
      const worker = new Worker(() => worker.stop());
      return new Promise((resolve, reject) => worker.start({ opening, input, onSteps, resolve, reject }));
    },
    warm() {
      for (const worker of workers) if (worker.isAlive) worker.open(opening);
    },
    release: () => forget(opening.instance),
  };
  abandoned.register(handle, opening.instance);
  return handle;
}
