import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { range } from "../../core/lists.js";
import { poolShape, remote, stopIdleWorkers } from "./pool.js";

const service = { module: new URL("fixtures/puppet-service.js", import.meta.url).href };

beforeEach(() => void vi.stubEnv("ADDUCE_THREADS", "2"));
afterEach(() => void vi.unstubAllEnvs());

function puppet(setup = "usual") {
  const handle = remote(service, setup);
  onTestFinished(() => handle.release());
  return handle;
}

/** Signal 0 only asks whether the process exists. */
const ended = (pid) => vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow("ESRCH"), { timeout: 30_000 });

describe("remote", () => {
  it("spreads calls over the workers, and gives each its own answer", async () => {
    const handle = puppet();
    const replies = await Promise.all(range(30).map((index) => handle.call({ echo: Float32Array.of(index) })));
    expect(replies.map(({ echo }) => echo)).toEqual(range(30).map((index) => Float32Array.of(index)));
    expect(new Set(replies.map(({ pid }) => pid)).size).toBe(2);
  });

  it("passes steps to the call that made them", async () => {
    const handle = puppet();
    const heard = range(8).map(() => []);
    await Promise.all(heard.map((own, index) => handle.call({ steps: [index, 100] }, (step) => own.push(step))));
    expect(heard).toEqual(range(8).map((index) => [index, 100]));
  });

  it("opens a service once, closes it on release, and opens it again when it is called", async () => {
    const [first, second] = [puppet("first"), puppet("second")];
    await first.call({});
    expect(await first.call({})).toMatchObject({ setup: "first", openCount: 1 });
    first.release();
    expect(await second.call({})).toMatchObject({ setup: "second", openCount: 1 });
    expect(await first.call({})).toMatchObject({ setup: "first", openCount: 2 });
  });

  it("reports a failure to open or to answer, and keeps the worker", async () => {
    const handle = puppet();
    const { pid } = await handle.call({});
    await expect(puppet("broken").call({})).rejects.toMatchObject({
      code: "model-failed",
      message: "A model failed: no such setup",
    });
    await expect(handle.call({ error: "bad shape" })).rejects.toThrow("A model failed: bad shape");
    expect(await handle.call({})).toMatchObject({ pid });
  });

  it("fails only a killed worker's own calls, and replaces it", async () => {
    const handle = puppet();
    const calls = [handle.call({ signal: "SIGKILL" }), ...range(12).map((echo) => handle.call({ echo }))];
    const [killed, ...rest] = await Promise.allSettled(calls);
    expect(killed.reason).toMatchObject({
      code: "model-failed",
      message: expect.stringContaining("stopped (SIGKILL)"),
    });
    // A worker holds at most one call besides the one that it is running.
    expect(rest.filter(({ status }) => status === "rejected").length).toBeLessThanOrEqual(1);
    const replies = await Promise.all([handle.call({}), handle.call({})]);
    expect(new Set(replies.map(({ pid }) => pid)).size).toBe(2);
  });

  it("starts again after its idle workers were stopped", async () => {
    const handle = puppet();
    const { pid } = await handle.call({});
    stopIdleWorkers();
    expect((await handle.call({})).pid).not.toBe(pid);
    await ended(pid);
  });

  it("ends the process of a call that ran alone", async () => {
    const { pid, echo } = await puppet().callAlone({ echo: 7 });
    expect(echo).toBe(7);
    await ended(pid);
  });
});

describe("a program that uses the pool", () => {
  async function start(call) {
    const script = fileURLToPath(new URL("fixtures/parent.js", import.meta.url));
    const parent = spawn(process.execPath, [script, JSON.stringify(call)], { stdio: ["ignore", "pipe", "inherit"] });
    onTestFinished(() => void parent.kill());
    const exit = once(parent, "exit");
    return { parent, exit, workerId: Number(String(await once(parent.stdout, "data"))) };
  }

  it("ends by itself once the pool is idle, and its worker with it", async () => {
    const { parent, workerId } = await start({});
    // Sooner than idle workers are stopped.
    await vi.waitFor(() => expect(parent.exitCode).toBe(0), { timeout: 30_000 });
    await ended(workerId);
  });

  it("leaves no busy worker behind when it is killed", async () => {
    const { parent, exit, workerId } = await start({ hangs: true });
    parent.kill("SIGKILL");
    expect(await exit).toEqual([null, "SIGKILL"]);
    await ended(workerId);
  });
});

describe("poolShape", () => {
  it.each([
    [1, 1, 1],
    [2, 2, 1],
    [3, 3, 1],
    [4, 2, 2],
    [6, 3, 2],
    [8, 2, 4],
    [16, 2, 8],
  ])("shares %i cores as %i processes of %i threads", (cores, processes, threads) => {
    vi.stubEnv("ADDUCE_THREADS", String(cores));
    expect(poolShape()).toEqual({ processes, threads });
  });

  it.each(["0", "1.5", "many"])("refuses ADDUCE_THREADS=%s", (setting) => {
    vi.stubEnv("ADDUCE_THREADS", setting);
    expect(poolShape).toThrow(`ADDUCE_THREADS is "${setting}". Set it to a whole number, 1 or more.`);
  });
});
