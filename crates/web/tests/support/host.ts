// Serves the built page as the plainest static host would, and fails the requests that a test names.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";

export const BUILT = fileURLToPath(new URL("../../../../target/web/", import.meta.url));
/** A sub-path, since the page must work from any. */
const BASE = "/some/class/";
/** Any other file goes out as bytes of no known type. */
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "application/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** `cut` and `stall` send half of the file first. `portal` sends a page in its place. */
export type Mishap = "missing" | "cut" | "stall" | "portal" | "late";
const LATE_MILLISECONDS = 1500;

/** Each host has a port of its own, and so a browser has no storage for it yet. */
export class Host {
  folder = BUILT;
  mishap?: [paths: RegExp, what: Mishap];
  /** The paths that were asked for. */
  readonly asked: string[] = [];
  /** The requests that were no plain download of a file of the page. */
  readonly odd: string[] = [];
  readonly #server = createServer((request, response) => this.#answer(request, response));
  #port = 0;

  get address(): string {
    return `http://127.0.0.1:${this.#port}${BASE}`;
  }

  async start(): Promise<void> {
    await once(this.#server.listen(this.#port, "127.0.0.1"), "listening");
    this.#port = (this.#server.address() as AddressInfo).port;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #answer({ method, url = "" }: IncomingMessage, response: ServerResponse): void {
    const path = url.slice(BASE.length) || "index.html";
    const isOwn = method === "GET" && url.startsWith(BASE) && existsSync(this.folder + path);
    if (isOwn) this.asked.push(path);
    else if (url !== "/favicon.ico") this.odd.push(`${method} ${url}`);
    const mishap = this.mishap?.[0].test(path) ? this.mishap[1] : undefined;
    if (!isOwn || mishap === "missing") {
      response.writeHead(404, { "Cache-Control": "no-store" }).end();
      return;
    }
    const body = mishap === "portal" ? Buffer.from("<p>Log in") : readFileSync(this.folder + path);
    response.writeHead(200, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      "Content-Length": body.length,
      // The browser's own cache must not hide a failure, or stand in for the page's.
      "Cache-Control": "no-store",
    });
    if (mishap === "cut" || mishap === "stall") {
      response.write(
        body.subarray(0, body.length / 2),
        () => mishap === "cut" && response.destroy(),
      );
    } else if (mishap === "late") {
      setTimeout(() => response.end(body), LATE_MILLISECONDS);
    } else {
      response.end(body);
    }
  }
}
