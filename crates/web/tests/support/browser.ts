// Starts a browser under WebDriver, which is the one way to drive all three as their makers ship them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { Builder, type WebDriver } from "selenium-webdriver";
import { vi } from "vitest";

const AS_ROOT = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
const QUIET =
  "--headless --disable-gpu --disable-dev-shm-usage --disable-background-networking --disable-component-update";

/** Each driver must be on the PATH, and finds its own browser. WebKitGTK cannot run without a screen. */
const DRIVERS: Record<string, [command: string[], capabilities: object]> = {
  chromium: [
    ["chromedriver"],
    { browserName: "chrome", "goog:chromeOptions": { args: [...QUIET.split(" "), ...AS_ROOT] } },
  ],
  firefox: [
    ["geckodriver"],
    { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  ],
  webkit: [
    ["xvfb-run", "-a", "-s", "-screen 0 1600x1400x24", "WebKitWebDriver"],
    { browserName: "MiniBrowser" },
  ],
};

async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function withBrowser(
  name: string,
  use: (driver: WebDriver) => Promise<void>,
): Promise<void> {
  const [[program = "", ...words], capabilities] = DRIVERS[name] ?? [[`the browser ${name}`], {}];
  const port = await findFreePort();
  // Without a graphics card, WebKit's compositor would take a whole core to draw a progress bar.
  const env = {
    ...process.env,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    WEBKIT_DISABLE_DMABUF_RENDERER: "1",
  };
  const server = spawn(program, [...words, `--port=${port}`], {
    env,
    detached: true,
    stdio: "ignore",
  });
  await once(server, "spawn");
  try {
    const address = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => fetch(`${address}/status`), { timeout: 60_000 });
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(address)
      .withCapabilities(capabilities)
      .build();
    await driver.manage().window().setRect({ width: 1400, height: 1200 });
    await use(driver).finally(() => driver.quit());
  } finally {
    process.kill(-(server.pid as number));
  }
}
