import { existsSync } from "node:fs";
import { defineConfig } from "@playwright/test";

const PORT = 4317;
/** A sub-path, since the page must work from any. */
const BASE = "/some/class/";
const SYSTEM_BROWSERS = ["/usr/bin/chromium", "/usr/bin/google-chrome"];

export default defineConfig({
  testDir: "tests",
  outputDir: "../../target/playwright",
  timeout: 180_000,
  expect: { timeout: 60_000 },
  workers: 1,
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${PORT}${BASE}`,
    launchOptions: { executablePath: SYSTEM_BROWSERS.find(existsSync) },
    permissions: ["clipboard-read", "clipboard-write"],
  },
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${PORT} --strictPort --base ${BASE}`,
    cwd: import.meta.dirname,
    port: PORT,
  },
});
