// The source of the command, which the page offers to those whose language it cannot run.

import { readdirSync, readFileSync } from "node:fs";
import { zipSync } from "fflate";

const ROOT = "../..";
const FILES = ["Cargo.toml", "Cargo.lock", "LICENSE", "README.md"];
const FOLDERS = ["crates", "benches", "docs"];
/** What a build or a test leaves in those folders. */
const MADE = ["node_modules", "generated", "target", ".lake", "__pycache__"];

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  const entries = readdirSync(`${ROOT}/${folder}`, { withFileTypes: true });
  return entries
    .filter(({ name }) => !MADE.includes(name))
    .flatMap((it) => (it.isDirectory() ? filesIn(`${folder}/${it.name}`) : `${folder}/${it.name}`));
}

export function sourceZip() {
  const paths = [...FILES, ...FOLDERS.flatMap(filesIn)];
  return zipSync(Object.fromEntries(paths.map((path) => [path, readFileSync(`${ROOT}/${path}`)])));
}
