import { type ChildProcess, fork } from "node:child_process";
import { AdduceError } from "../../core/errors.js";
import { BUILD_ROOT, type Reply, type Request } from "./service.js";

export interface Job {
  opening: Extract<Request, { kind: "open" }>;
  input: unknown;
  onSteps?: (steps: number) => void;
  resolve(output: unknown): void;
  reject(error: AdduceError): void;
}

/** One child process. It keeps its parent alive only while it has jobs. */
export class Worker {
  readonly jobs: Job[] = [];
  isAlive = true;
  private readonly opened = new Set<number>();
  private readonly child: ChildProcess;

  constructor(private readonly onChange: () => void) {
    this.child = fork(new URL("models/workers/worker-main.js", BUILD_ROOT), {
      serialization: "advanced",
      execArgv: [],
      stdio: ["ignore", "ignore", process.env["ADDUCE_DEBUG"] ? "inherit" : "ignore", "ipc"],
    });
    this.child.on("message", (reply: Reply) => this.receive(reply));
    this.child.on("error", (error) => this.fail(error.message));
    this.child.on("exit", (code, signal) => this.fail(signal ?? `exit code ${code}`));
    this.holdParent(false);
  }

  open(opening: Job["opening"]): void {
    if (!this.opened.has(opening.instance)) this.send(opening);
    this.opened.add(opening.instance);
  }

  start(job: Job): void {
    const { instance } = job.opening;
    this.open(job.opening);
    this.jobs.push(job);
    this.holdParent(true);
    this.send({ kind: "call", instance, input: job.input });
  }

  forget(instance: number): void {
    if (this.opened.delete(instance) && this.isAlive) this.send({ kind: "close", instance });
  }

  stop(): void {
    this.isAlive = false;
    this.child.kill();
  }

  private send(request: Request): void {
    // A write fails only when the process has died, and its exit then says why.
    this.child.send(request, () => undefined);
  }

  private receive(reply: Reply): void {
    if (reply.kind === "steps") return this.jobs[0]?.onSteps?.(reply.steps);
    const job = this.jobs.shift();
    if (reply.kind === "output") job?.resolve(reply.output);
    else job?.reject(new AdduceError(reply.code, reply.message));
    this.holdParent(this.jobs.length > 0);
    this.onChange();
  }

  private fail(cause: string): void {
    this.isAlive = false;
    const message = `The model process stopped (${cause}). If memory ran out, set ADDUCE_THREADS to a lower number.`;
    for (const job of this.jobs.splice(0)) job.reject(new AdduceError("model-failed", message));
    this.onChange();
  }

  private holdParent(hold: boolean): void {
    for (const handle of [this.child, this.child.channel]) handle?.[hold ? "ref" : "unref"]();
  }
}
