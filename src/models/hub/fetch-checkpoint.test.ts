import { cpSync, readdirSync, readFileSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { COMMIT, fakeHub, MODEL_FILES, scratchFolder, WEIGHTS } from "../../testing/fake-hub.js";
import { DEFAULT_MODELS, PINS } from "./default-models.js";
import { fetchCheckpoint } from "./fetch-checkpoint.js";

describe("a hub model", () => {
  test("takes every file from one commit, and reports progress", async () => {
    const hub = await fakeHub({ ...MODEL_FILES, "1_Pooling/config.json": "{}" });
    const onProgress = vi.fn();
    const checkpoint = await fetchCheckpoint("org/model", { onProgress });
    expect(checkpoint).toEqual({
      name: "org/model",
      fingerprint: COMMIT,
      config: join(hub.folder, "config.json"),
      weights: join(hub.folder, "model.safetensors"),
      tokenizer: join(hub.folder, "tokenizer.json"),
      pooling: join(hub.folder, "1_Pooling/config.json"),
    });
    expect(readFileSync(checkpoint.weights)).toEqual(WEIGHTS);
    expect(hub.requests.map(({ url }) => url).filter((url) => !url.includes(COMMIT))).toEqual([
      "/org/model/resolve/main/config.json",
    ]);
    expect(onProgress).toHaveBeenLastCalledWith({
      task: "Downloading org/model",
      done: 4040,
      total: 4040,
      unit: "bytes",
    });
  });

  test("makes no request once cached, even from a copy of the cache after main has moved", async () => {
    const hub = await fakeHub();
    await fetchCheckpoint("org/model");
    Object.assign(hub, { commit: "d1".repeat(20), requests: [] });
    const copy = scratchFolder();
    cpSync(hub.cache, copy, { recursive: true });
    vi.stubEnv("ADDUCE_CACHE", copy);
    expect((await fetchCheckpoint("org/model")).fingerprint).toBe(COMMIT);
    expect(hub.requests).toEqual([]);
  });

  test.each([
    ["legacy-name", "/legacy-name/resolve/main/config.json"],
    ["org/model@refs/pr/1", "/org/model/resolve/refs%2Fpr%2F1/config.json"],
    [`${DEFAULT_MODELS.qa}@main`, `/${DEFAULT_MODELS.qa}/resolve/main/config.json`],
  ])("resolves %s", async (model, url) => {
    const hub = await fakeHub();
    expect((await fetchCheckpoint(model)).fingerprint).toBe(COMMIT);
    expect(hub.requests[0].url).toBe(url);
  });

  test("fetches again a file of the wrong size, or a damaged listing", async () => {
    const hub = await fakeHub();
    const { weights } = await fetchCheckpoint("org/model");
    truncateSync(weights, 10);
    truncateSync(join(hub.folder, "../main.json"), 10);
    await fetchCheckpoint("org/model");
    expect(readFileSync(weights)).toEqual(WEIGHTS);
  });

  test.each(Object.values(DEFAULT_MODELS))("holds %s to its pin", async (model) => {
    const hub = await fakeHub({ "config.json": " ".repeat(PINS.get(model).files[0].size) });
    await expect(fetchCheckpoint(model)).rejects.toThrow("config.json twice arrived with the wrong");
    expect(hub.requests[0].url).toBe(`/${model}/resolve/${PINS.get(model).commit}/config.json`);
  });

  test.each([
    [{ "pytorch_model.bin": "" }, "has no model.safetensors"],
    [{ "model.safetensors.index.json": "{}" }, "has its weights in shards"],
    [{ "model.safetensors": WEIGHTS, "vocab.json": "{}" }, "has no tokenizer.json"],
  ])("refuses an unusable layout before downloading: %#", async (files, message) => {
    const hub = await fakeHub({ "config.json": "{}", ...files });
    await expect(fetchCheckpoint("org/model")).rejects.toMatchObject({
      code: "model-unsupported",
      message: expect.stringContaining(message),
    });
    expect(hub.requests.filter(({ method }) => method === "GET")).toEqual([]);
  });
});

describe("a local folder", () => {
  function modelFolder() {
    const folder = scratchFolder();
    for (const [name, data] of Object.entries(MODEL_FILES)) writeFileSync(join(folder, name), data);
    return folder;
  }

  test("is used in place, with a fingerprint that follows its content", async () => {
    const hub = await fakeHub();
    const folder = modelFolder();
    const { weights, fingerprint } = await fetchCheckpoint(folder);
    expect(weights).toBe(join(folder, "model.safetensors"));
    expect((await fetchCheckpoint(modelFolder())).fingerprint).toBe(fingerprint);
    writeFileSync(weights, Buffer.from(WEIGHTS).fill(0, 2000, 2001));
    utimesSync(weights, 1, 1);
    expect((await fetchCheckpoint(folder)).fingerprint).not.toBe(fingerprint);
    expect(hub.requests).toEqual([]);
  });

  test("is hashed only once", async () => {
    const { cache } = await fakeHub();
    const folder = modelFolder();
    await fetchCheckpoint(folder);
    const [note] = readdirSync(join(cache, "fingerprints"));
    writeFileSync(join(cache, "fingerprints", note), '"remembered"');
    expect((await fetchCheckpoint(folder)).fingerprint).toBe("remembered");
  });

  test("must hold a checkpoint", async () => {
    await expect(fetchCheckpoint(scratchFolder())).rejects.toThrow("has no config.json");
  });

  test.each(["", "./absent", "../absent", "a/b/c", "org/model@", "org/model@..", "a b"])(
    "%j is not mistaken for a hub id",
    async (model) => {
      await fakeHub();
      await expect(fetchCheckpoint(model)).rejects.toThrow("is neither a folder nor a hub id");
    },
  );
});
