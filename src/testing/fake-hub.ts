import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";

export const COMMIT = "c0".repeat(20);
export const WEIGHTS = Buffer.from(Array.from({ length: 4000 }, (_, index) => index % 251));
export const MODEL_FILES = {
  "config.json": '{"model_type":"bert"}',
  "tokenizer.json": '{"version":"1.0"}',
  "model.safetensors": WEIGHTS,
};

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "adduce-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Gives the test an empty cache, and none of the machine's network settings. */
export function isolateEnvironment() {
  const cache = join(scratchFolder(), "cache");
  for (const name of Object.keys(process.env)) {
    if (/^HF_|_proxy$/i.test(name)) vi.stubEnv(name, undefined);
  }
  vi.stubEnv("ADDUCE_CACHE", cache);
  onTestFinished(() => void vi.unstubAllEnvs());
  return cache;
}

export async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { server, stop, url: `http://127.0.0.1:${server.address().port}` };
}

/**
 * A hub that redirects as the real one does: weights to a CDN on another origin, small files within itself.
 * Each handler in `script` answers one request for the weights' content, in order.
 */
export async function fakeHub(files = MODEL_FILES) {
  const cache = isolateEnvironment();
  const hub = { cache, files, commit: COMMIT, requests: [], downloads: [], script: [] };

  const cdn = await listen((request, response) => {
    hub.downloads.push(request.headers);
    const scripted = hub.script.shift();
    if (scripted) scripted(response, request);
    else sendRange(request, response, hub.files["model.safetensors"]);
  });

  const origin = await listen((request, response) => {
    hub.requests.push(request);
    if (hub.intercept?.(request, response)) return;
    const [, repository, route, revision, name] = /^\/(.+?)\/(resolve|blob)\/([^/]+)\/(.+)$/.exec(request.url);
    if (repository === "org/private") return void response.writeHead(401).end();
    if (revision === "missing" || !(name in hub.files)) return void response.writeHead(404).end();
    const content = Buffer.from(hub.files[name]);
    if (route === "blob") return sendRange(request, response, content);
    const description =
      name === "model.safetensors"
        ? {
            location: `${cdn.url}/weights`,
            "x-linked-size": content.length,
            "x-linked-etag": `"${createHash("sha256").update(content).digest("hex")}"`,
          }
        : {
            location: `/${repository}/blob/${hub.commit}/${name}`,
            "x-linked-etag": `"${createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex")}"`,
          };
    response.writeHead(307, { ...description, "x-repo-commit": hub.commit, "content-length": 5 });
    response.end("Moved");
  });

  vi.stubEnv("HF_ENDPOINT", `${origin.url}/`);
  return Object.assign(hub, {
    url: origin.url,
    stop: origin.stop,
    folder: join(cache, "models", "org--model", COMMIT),
    ranges: () => hub.downloads.map((headers) => headers.range),
  });
}

function sendRange(request, response, content) {
  const start = offsetOf(request);
  response.writeHead(start ? 206 : 200, { "content-length": content.length - start });
  response.end(content.subarray(start));
}

function offsetOf(request) {
  return Number(/\d+/.exec(request.headers.range ?? "0")[0]);
}

const stalled = new Set();

/** Sends the weights up to byte `end`, then falls silent. */
export const stallAt = (end) => (response, request) => {
  const start = offsetOf(request);
  response.writeHead(start ? 206 : 200, { "content-length": WEIGHTS.length - start });
  response.write(WEIGHTS.subarray(start, end));
  stalled.add(response);
};

/** An `onProgress` that cuts each stalled connection once its bytes are on disk. */
export function dropStalled() {
  for (const response of stalled) response.destroy();
  stalled.clear();
}
