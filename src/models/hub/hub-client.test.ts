import { connect } from "node:net";
import { inspect } from "node:util";
import { expect, test, vi } from "vitest";
import { COMMIT, fakeHub, listen, MODEL_FILES } from "../../testing/fake-hub.js";
import { fetchCheckpoint } from "./fetch-checkpoint.js";

const OFFLINE_ADVICE = /^[^\n]*`adduce download`[^\n]*ADDUCE_CACHE[^\n]*local model folder\.$/;
const failureOf = (model) => fetchCheckpoint(model).catch((error) => error);

test("sends the token to the hub and not to the CDN", async () => {
  const hub = await fakeHub();
  vi.stubEnv("HF_TOKEN", "hf_secret\n");
  await fetchCheckpoint("org/model");
  const tokens = new Set(hub.requests.map(({ headers }) => headers.authorization));
  expect([...tokens]).toEqual(["Bearer hf_secret"]);
  expect(hub.downloads.map((headers) => headers.authorization)).toEqual([undefined]);
});

test("follows a mirror that redirects to another origin, without the token", async () => {
  const hub = await fakeHub();
  const mirror = await listen((request, response) =>
    response.writeHead(302, { location: hub.url + request.url }).end(),
  );
  vi.stubEnv("HF_ENDPOINT", mirror.url);
  vi.stubEnv("HF_TOKEN", "hf_secret");
  expect((await fetchCheckpoint("org/model")).fingerprint).toBe(COMMIT);
  expect(hub.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
});

test("a mirror that serves plain files needs a commit named", async () => {
  const hub = await fakeHub();
  hub.intercept = (request, response) => {
    const content = MODEL_FILES[request.url.split("/").slice(5).join("/")];
    if (!content) return response.writeHead(404).end();
    return response.writeHead(200, { "content-length": content.length, etag: '"5f-1"' }).end(content);
  };
  expect((await failureOf("org/model")).message).toContain("name one as org/model@COMMIT");
  expect((await fetchCheckpoint(`org/model@${COMMIT}`)).fingerprint).toBe(COMMIT);
});

test("stops following a redirect loop", async () => {
  const hub = await fakeHub();
  hub.intercept = (request, response) => response.writeHead(302, { location: request.url }).end();
  expect((await failureOf("org/model")).message).toContain("did not give the size of config.json");
});

test("retries a first request that is dropped", async () => {
  const hub = await fakeHub();
  hub.intercept = (_, response) => hub.requests.length === 1 && response.destroy();
  expect((await fetchCheckpoint("org/model")).fingerprint).toBe(COMMIT);
});

test.each([
  ["org/private", /answered 401 .* set HF_TOKEN\.$/],
  ["org/model@missing", /answered 404 for config.json at revision missing/],
])("explains at once why %s cannot be had", async (model, message) => {
  const hub = await fakeHub();
  const error = await failureOf(model);
  expect(error.code).toBe("model-unavailable");
  expect(error.message).toMatch(message);
  expect(hub.requests).toHaveLength(1);
});

test.each([
  ["HF_TOKEN", "hf_secret", "HF_TOKEN grants access"],
  ["HF_TOKEN", "hf_secret\nmore", "HF_TOKEN holds"],
  ["HF_ENDPOINT", "http://user:secret@127.0.0.1", "HF_ENDPOINT must"],
  ["HF_ENDPOINT", "secret", "HF_ENDPOINT must"],
  ["HTTPS_PROXY", "//user:secret@", "HTTPS_PROXY or"],
  ["HF_HUB_DOWNLOAD_TIMEOUT", "secret", "positive number"],
])("names %s without quoting it: %j", async (name, value, message) => {
  await fakeHub();
  vi.stubEnv(name, value);
  const error = await failureOf("org/private");
  expect(error.message).toContain(message);
  expect(inspect(error, { depth: null })).not.toContain("secret");
});

test("HF_HUB_OFFLINE allows only the cache", async () => {
  const hub = await fakeHub();
  const cached = await fetchCheckpoint("org/model");
  hub.requests = [];
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  expect(await fetchCheckpoint("org/model")).toEqual(cached);
  expect((await failureOf("org/other")).message).toMatch(OFFLINE_ADVICE);
  expect(hub.requests).toEqual([]);
});

test("says what to do when the hub refuses the connection", async () => {
  (await fakeHub()).stop();
  expect((await failureOf("org/model")).message).toMatch(OFFLINE_ADVICE);
});

test("does not retry a hub that has never answered", async () => {
  const hub = await fakeHub();
  hub.intercept = () => true;
  vi.stubEnv("HF_HUB_DOWNLOAD_TIMEOUT", "0.5");
  expect((await failureOf("org/model")).message).toMatch(OFFLINE_ADVICE);
  expect(hub.requests).toHaveLength(1);
});

test.each([
  ["", true],
  ["127.0.0.1", false],
])("uses the proxy unless NO_PROXY (%j) lists the hub", async (noProxy, isProxied) => {
  const hub = await fakeHub();
  const tunnels = [];
  const proxy = await listen();
  proxy.server.on("connect", (request, socket) => {
    tunnels.push(`http://${request.url}`);
    const upstream = connect(Number(request.url.split(":")[1]), "127.0.0.1");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    for (const end of [socket, upstream]) end.on("error", () => {});
    socket.pipe(upstream).pipe(socket);
  });
  vi.stubEnv("HTTP_PROXY", proxy.url);
  vi.stubEnv("NO_PROXY", noProxy);
  await fetchCheckpoint("org/model");
  expect(tunnels.includes(hub.url)).toBe(isProxied);
});

test("gives up on a silent proxy", async () => {
  await fakeHub();
  const proxy = await listen();
  proxy.server.on("connect", (_, socket) => socket.on("error", () => {}));
  vi.stubEnv("HTTP_PROXY", proxy.url);
  vi.stubEnv("HF_HUB_DOWNLOAD_TIMEOUT", "0.5");
  expect((await failureOf("org/model")).message).toMatch(OFFLINE_ADVICE);
});
