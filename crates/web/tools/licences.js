// Gathers the licence of everything that the page ships.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";

/** @typedef {{ name: string, license?: string, folder: string }} Part */

/** @returns {Part[]} */
function npmPackages() {
  /** @type {Record<string, { dev?: boolean, license?: string }>} */
  const packages = JSON.parse(readFileSync("package-lock.json", "utf8")).packages;
  return Object.entries(packages)
    .filter(([folder, { dev }]) => folder && !dev)
    .map(([folder, { license }]) => ({
      name: folder.replace("node_modules/", ""),
      license,
      folder,
    }));
}

/** @returns {Part[]} */
function crates() {
  /** @param {string} words */
  const cargo = (words) =>
    execFileSync("cargo", words.split(" "), { encoding: "utf8", maxBuffer: 1 << 26 });
  const target = "wasm32-unknown-unknown";
  const used = cargo(`tree --locked --target ${target} -e normal,no-proc-macro --prefix none`);
  /** @type {{ name: string, version: string, license: string, manifest_path: string }[]} */
  const all = JSON.parse(
    cargo(`metadata --locked --format-version 1 --filter-platform ${target}`),
  ).packages;
  return all
    .filter(
      ({ name, version }) => !name.startsWith("meltgrid") && used.includes(`\n${name} v${version}`),
    )
    .map(({ name, license, manifest_path }) => ({ name, license, folder: dirname(manifest_path) }));
}

/** The runtimes' packages hold no licence files, so theirs are in `licences`. */
export function licences() {
  /** @type {Map<string, string[]>} */
  const holders = new Map([[readFileSync("../../LICENSE", "utf8"), ["meltgrid"]]]);
  for (const name of readdirSync("licences")) {
    holders.set(readFileSync(`licences/${name}`, "utf8"), [name.replace(".txt", "")]);
  }
  for (const { name, license, folder } of [...npmPackages(), ...crates()]) {
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
    const texts = files.map((file) => readFileSync(`${folder}/${file}`, "utf8"));
    for (const text of texts.length > 0 ? texts : [`Licence: ${license}\n`]) {
      holders.set(text, [...(holders.get(text) ?? []), name]);
    }
  }
  const rule = "=".repeat(80);
  return [...holders]
    .map(([text, names]) => `${rule}\n${names.join(", ")}\n${rule}\n\n${text}`)
    .join("\n");
}
