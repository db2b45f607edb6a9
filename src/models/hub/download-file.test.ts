import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { dropStalled, fakeHub, stallAt, WEIGHTS } from "../../testing/fake-hub.js";
import { fetchCheckpoint } from "./fetch-checkpoint.js";

const WRONG = Buffer.alloc(WEIGHTS.length);
const send = (content) => (response) => response.end(content);
const answer = (status, headers) => (response) => response.writeHead(status, headers).end();
const fetchModel = () => fetchCheckpoint("org/model", { onProgress: dropStalled });
const weightFiles = (hub) => readdirSync(hub.folder).filter((name) => name.startsWith("model"));

function expectComplete(hub) {
  expect(readFileSync(join(hub.folder, "model.safetensors"))).toEqual(WEIGHTS);
  expect(weightFiles(hub)).toEqual(["model.safetensors"]);
}

function leavePartial(hub, content) {
  const path = join(hub.folder, "model.safetensors.old.partial");
  mkdirSync(hub.folder, { recursive: true });
  writeFileSync(path, content);
  return path;
}

test("resumes after any number of drops, while each brings new bytes", async () => {
  const hub = await fakeHub();
  const cuts = [500, 1000, 1500, 2000, 2500];
  hub.script = cuts.map(stallAt);
  await fetchModel();
  expect(hub.ranges()).toEqual([undefined, ...cuts.map((cut) => `bytes=${cut}-`)]);
  expectComplete(hub);
});

test("restarts when the server ignores the range", async () => {
  const hub = await fakeHub();
  hub.script = [stallAt(1000), send(WEIGHTS)];
  await fetchModel();
  expect(hub.ranges()).toEqual([undefined, "bytes=1000-"]);
  expectComplete(hub);
});

test("resumes a connection that falls silent", async () => {
  const hub = await fakeHub();
  vi.stubEnv("HF_HUB_DOWNLOAD_TIMEOUT", "1");
  hub.script = [stallAt(1000)];
  await fetchCheckpoint("org/model");
  expect(hub.ranges()).toEqual([undefined, "bytes=1000-"]);
  expectComplete(hub);
});

test("retries a busy server and a body that ends early", async () => {
  const hub = await fakeHub();
  hub.script = [answer(429, { "retry-after": "0" }), answer(500), send(WEIGHTS.subarray(0, 9))];
  await fetchModel();
  expect(hub.ranges()).toEqual([undefined, undefined, undefined, "bytes=9-"]);
  expectComplete(hub);
});

test("gives up on a server that keeps failing, and keeps one partial file for the next run", async () => {
  const hub = await fakeHub();
  hub.script = [stallAt(1000), answer(503), answer(503), answer(503)];
  await expect(fetchModel()).rejects.toThrow(/answered 503 .* Try again later/);
  hub.script = [answer(429, { "retry-after": "3600" })];
  await expect(fetchModel()).rejects.toThrow("answered 429");
  expect(weightFiles(hub)).toEqual(["model.safetensors.partial"]);
  await fetchModel();
  expect(hub.ranges().at(-1)).toBe("bytes=1000-");
  expectComplete(hub);
});

test("clears away a partial file that was abandoned long ago, after taking its bytes", async () => {
  const hub = await fakeHub();
  utimesSync(leavePartial(hub, WEIGHTS.subarray(0, 7)), 1, 1);
  hub.script = [answer(403)];
  await expect(fetchModel()).rejects.toThrow("answered 403");
  expect([hub.ranges(), weightFiles(hub)]).toEqual([["bytes=7-"], ["model.safetensors.partial"]]);
});

test.each([
  ["wrong", WRONG],
  ["surplus", Buffer.concat([WEIGHTS, WEIGHTS])],
])("never keeps %s bytes", async (_, content) => {
  const hub = await fakeHub();
  hub.script = [send(content), send(content)];
  await expect(fetchModel()).rejects.toThrow("wrong checksum or size");
  expect(weightFiles(hub)).toEqual([]);
});

test("finishes from any partial file, sound or corrupt", async () => {
  const hub = await fakeHub();
  const length = fc.oneof(fc.nat(5000), fc.constantFrom(0, WEIGHTS.length));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(WEIGHTS, Buffer.alloc(5000, 1)), length, async (bytes, end) => {
      rmSync(hub.folder, { recursive: true, force: true });
      leavePartial(hub, bytes.subarray(0, end));
      expect(readFileSync((await fetchModel()).weights)).toEqual(WEIGHTS);
    }),
    { numRuns: 25 },
  );
});

test("two calls at once share one download", async () => {
  const hub = await fakeHub();
  const [first, second] = await Promise.all([fetchModel(), fetchModel()]);
  expect(second).toEqual(first);
  expect(hub.downloads).toHaveLength(1);
});

describe("with another process", () => {
  let build;

  beforeAll(() => {
    // Under node_modules, where the compiled code finds its dependencies.
    build = mkdtempSync(resolve("node_modules/.adduce-test-"));
    writeFileSync(join(build, "package.json"), '{"type":"module"}');
    const flags = "--ignoreConfig --noCheck --module nodenext --target es2023 --rootDir src".split(" ");
    const entry = "src/models/hub/fetch-checkpoint.ts";
    execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags, "--outDir", build, entry]);
  });
  afterAll(() => rmSync(build, { recursive: true }));

  /** Resolves once the child has the first 1,000 bytes of the weights on disk. */
  async function startChild() {
    const entry = pathToFileURL(join(build, "models/hub/fetch-checkpoint.js")).href;
    const program = `const { fetchCheckpoint } = await import(${JSON.stringify(entry)});
      await fetchCheckpoint("org/model", { onProgress: ({ done }) => done > 1000 && console.log(done) });`;
    const child = spawn(process.execPath, ["--input-type=module", "-e", program]);
    onTestFinished(() => void child.kill());
    await once(child.stdout, "data");
    return child;
  }

  test("resumes what a killed one left", async () => {
    const hub = await fakeHub();
    hub.script = [stallAt(1000)];
    const child = await startChild();
    child.kill("SIGKILL");
    await once(child, "exit");
    await fetchModel();
    expect(hub.ranges()).toEqual([undefined, "bytes=1000-"]);
    expectComplete(hub);
  });

  test.each([
    ["finishes", (response) => response.end(WEIGHTS.subarray(1000))],
    ["gets wrong bytes", (response) => response.end(WRONG.subarray(1000))],
    ["loses its connection", (response) => response.destroy()],
  ])("both succeed when the slower one %s", async (_, release) => {
    const hub = await fakeHub();
    let slow;
    hub.script = [(response, request) => stallAt(1000)((slow = response), request)];
    const child = await startChild();
    await fetchCheckpoint("org/model");
    release(slow);
    expect(await once(child, "exit")).toEqual([0, null]);
    expectComplete(hub);
  });
});
