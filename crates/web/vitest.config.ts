import { defineConfig } from "vitest/config";

/** Any of `chromium`, `firefox` and `webkit`. */
const BROWSERS = (process.env.BROWSERS ?? "chromium").split(" ");

export default defineConfig({
  test: {
    // A check takes every core, and finds out less when it must share them.
    maxWorkers: 1,
    reporters: "verbose",
    projects: BROWSERS.map((browser) => ({
      test: {
        name: browser,
        tags: [
          { name: "thorough", description: "Slow, and left out of the main tests" },
          { name: "corpus", description: "Needs the command too" },
        ],
        provide: { browser },
        testTimeout: 600_000,
        hookTimeout: 120_000,
        expect: { poll: { timeout: 30_000 } },
      },
    })),
  },
});
