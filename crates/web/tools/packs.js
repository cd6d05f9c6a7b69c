// A pack is a group of large files, joined, compressed with gzip, and cut into parts.
//
// The page unpacks it by itself. So a host needs to know no file type, need not compress anything, and
// is given no large file. The parts have a hash in their names, so that a browser may keep them for ever.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";

const PART_BYTES = 8 << 20;
/** Compressing takes seconds, so each result is kept here for the next build. */
const KEPT = "generated/compressed";

/**
 * Writes the packs into `packs` in a folder, and returns what the page must know of each.
 * @param {string} folder
 * @param {Record<string, string[]>} contents The paths of each pack's files.
 */
export function writePacks(folder, contents) {
  rmSync(`${folder}/packs`, { recursive: true, force: true });
  for (const path of [`${folder}/packs`, KEPT]) mkdirSync(path, { recursive: true });
  return Object.fromEntries(
    Object.entries(contents).map(([name, paths]) => [name, writePack(folder, name, paths)]),
  );
}

/**
 * @param {string} folder
 * @param {string} name
 * @param {string[]} paths
 */
function writePack(folder, name, paths) {
  const contents = paths.map((path) => readFileSync(path));
  let end = 0;
  const files = paths.map((path, index) => {
    const start = end;
    end += contents[index]?.length ?? 0;
    return { name: basename(path), start, end };
  });
  const whole = compressed(name, Buffer.concat(contents));
  const parts = [];
  for (let start = 0; start < whole.length; start += PART_BYTES) {
    const part = whole.subarray(start, start + PART_BYTES);
    const path = `packs/${name}-${hash(part)}.bin`;
    writeFileSync(`${folder}/${path}`, part);
    parts.push({ path, bytes: part.length });
  }
  return { parts, files };
}

/**
 * @param {string} name
 * @param {Buffer} bytes
 */
function compressed(name, bytes) {
  const path = `${KEPT}/${name}-${hash(bytes)}`;
  if (!existsSync(path)) {
    const stale = readdirSync(KEPT).filter((other) => other.startsWith(`${name}-`));
    for (const other of stale) rmSync(`${KEPT}/${other}`);
    writeFileSync(path, gzipSync(bytes, { level: bytes.length < PART_BYTES ? 9 : 6 }));
  }
  return readFileSync(path);
}

/** @param {Buffer} bytes */
function hash(bytes) {
  return createHash("sha256").update(bytes).digest("hex").slice(0, 12);
}
