// A worker's downloads. `tools/packs.js` says what a pack is.

import packs from "../../generated/packs.json";
import { openCache } from "./cache";
import { errorNamed } from "./errors";
import { awaitFile, signal } from "./signs";

export type Files = Record<string, Uint8Array<ArrayBuffer>>;

/** Workers are served from `assets`. */
const FOLDER = new URL("../", location.href).href;

export async function download(address: string, bytesBefore = 0): Promise<Blob> {
  const name = address.split("/").at(-1) ?? address;
  awaitFile(name);
  try {
    const response = await fetch(address);
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const [reader, chunks] = [response.body.getReader(), [] as Uint8Array<ArrayBuffer>[]];
    let bytes = bytesBefore;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      bytes += read.value.length;
      signal(bytes);
    }
    return new Blob(chunks);
  } catch (error) {
    throw errorNamed("Download", `${name}: ${(error as Error).message}`);
  } finally {
    awaitFile(undefined);
  }
}

/** The files of a pack. Each part is kept once it has arrived, so a second try goes on from there. */
export async function unpack(name: keyof typeof packs): Promise<Files> {
  const [{ parts, files }, cache] = [packs[name], await openCache(FOLDER)];
  const blobs: Blob[] = [];
  let done = 0;
  for (const { path, bytes } of parts) {
    const kept = await cache?.match(FOLDER + path);
    const blob = kept ? await kept.blob() : await download(FOLDER + path, done);
    // A full disk only costs the use offline.
    if (!kept) await cache?.put(FOLDER + path, new Response(blob)).catch(() => {});
    blobs.push(blob);
    done += bytes;
    signal(done);
  }
  try {
    const stream = new Blob(blobs).stream().pipeThrough(new DecompressionStream("gzip"));
    const all = new Uint8Array(await new Response(stream).arrayBuffer());
    return Object.fromEntries(
      files.map(({ name, start, end }) => [name, all.subarray(start, end)]),
    );
  } catch {
    // Something else came in its place, such as the page on which a Wi-Fi network asks for a password.
    for (const { path } of parts) await cache?.delete(FOLDER + path);
    throw errorNamed("Download", name);
  }
}

/** Has `fetch` answer with these files from now on, since that is how a runtime asks for its own. */
export function serve(files: Files): void {
  globalThis.fetch = async (address) => {
    const file = files[String(address).split("/").at(-1) ?? ""];
    const headers = { "Content-Type": "application/wasm" };
    return new Response(file, { status: file ? 200 : 404, headers });
  };
}

/** Imports a script of a pack. */
export function imported<Module>(script: Uint8Array | undefined): Promise<Module> {
  // The scripts look for their files beside their own address, and a blob's address has no folder.
  const text = new TextDecoder().decode(script).replaceAll("import.meta.url", "location.href");
  const address = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  return import(/* @vite-ignore */ address);
}
