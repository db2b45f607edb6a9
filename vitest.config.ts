import { defineConfig } from "vitest/config";

const SLOW = "**/*.slow.test.ts";

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === "slow" ? [`src/${SLOW}`] : ["src/**/*.test.ts", "bench/**/*.test.ts"],
    exclude: mode === "slow" ? [] : [SLOW],
    globalSetup: ["src/testing/fetch-models.ts"],
    setupFiles: ["src/testing/seed-properties.ts"],
    // Suites with real models already use every core.
    maxWorkers: 2,
    testTimeout: mode === "slow" ? 900_000 : 180_000,
    hookTimeout: 180_000,
  },
}));
