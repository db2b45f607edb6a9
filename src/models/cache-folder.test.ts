import { existsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { isolateEnvironment, scratchFolder } from "../testing/fake-hub.js";
import { cacheFolder, cachePath } from "./cache-folder.js";

test("creates every level for the user alone", () => {
  const cache = isolateEnvironment();
  expect(cacheFolder("a", "b")).toBe(join(cache, "a", "b"));
  const modes = ["", "a", "a/b"].map((part) => statSync(join(cache, part)).mode & 0o777);
  expect(modes).toEqual([0o700, 0o700, 0o700]);
});

test("a path for reading creates nothing", () => {
  const cache = isolateEnvironment();
  expect(cachePath("a")).toBe(join(cache, "a"));
  expect(existsSync(cache)).toBe(false);
});

test.runIf(process.platform === "linux")("defaults to the platform's folder", () => {
  isolateEnvironment();
  const home = scratchFolder();
  vi.stubEnv("ADDUCE_CACHE", "");
  vi.stubEnv("XDG_CACHE_HOME", home);
  expect(cacheFolder()).toBe(join(home, "adduce"));
});

test("says what to do when the cache cannot be written", () => {
  writeFileSync(isolateEnvironment(), "a file");
  expect(() => cacheFolder("a")).toThrow(/^Cannot write to the cache at .* Set ADDUCE_CACHE/);
});
