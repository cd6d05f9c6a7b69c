// The service worker, which keeps the page working offline and lets a new release replace it.
//
// The page itself is asked of the network first, so a visit online shows the newest release. All other
// files have their hash in their name, and so a kept one is never stale. A release's page is kept only
// together with the files that it starts with, which is why the kept page always works.

import { openCache } from "./workers/cache";

/** `tools/offline.js` puts these before the script. The paths are relative to the page. */
declare const RELEASE: { atOnce: string[]; all: string[] };

/** The parts of a service worker's interface that are used here. */
interface Lasting extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(name: string, listener: (event: Lasting) => void): void;
};

/** After this long without an answer, the kept page is shown. */
const NETWORK_MILLISECONDS = 4000;
const FOLDER = new URL("./", location.href).href;
const OWN = new Set(RELEASE.all.map((path) => FOLDER + path));

async function install(): Promise<void> {
  const cache = await openCache(FOLDER);
  for (const path of RELEASE.atOnce) {
    if (!(await cache?.match(FOLDER + path))) await cache?.add(FOLDER + path);
  }
  await cache?.add(new Request(FOLDER, { cache: "no-cache" }));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const cache = await openCache(FOLDER);
  for (const { url } of (await cache?.keys()) ?? []) {
    if (url !== FOLDER && !OWN.has(url)) await cache?.delete(url);
  }
  await self.clients.claim();
}

async function page(address: string): Promise<Response> {
  const kept = await (await openCache(FOLDER))?.match(FOLDER);
  const fresh = fetch(address, { cache: "no-cache", redirect: "manual" });
  if (!kept) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, NETWORK_MILLISECONDS, kept));
  return Promise.race([fresh.then((it) => (it.status < 400 ? it : kept)).catch(() => kept), late]);
}

async function asset(request: Request): Promise<Response> {
  const cache = await openCache(FOLDER);
  const kept = await cache?.match(request.url, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) await cache?.put(request.url, response.clone()).catch(() => {});
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (address === FOLDER || address === `${FOLDER}index.html`) event.respondWith(page(address));
  else if (address.startsWith(`${FOLDER}assets/`)) event.respondWith(asset(event.request));
});
