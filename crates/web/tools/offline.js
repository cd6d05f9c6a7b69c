// Builds the service worker, with the list of this release's files.

import { readFileSync } from "node:fs";
import { build } from "vite";

/** @returns {import("vite").Plugin} */
export function offline() {
  return {
    name: "offline",
    enforce: "post",
    async generateBundle(_, bundle) {
      /** @type {Record<string, { parts: { path: string }[] }>} */
      const packs = JSON.parse(readFileSync("generated/packs.json", "utf8"));
      /** @param {string} name */
      const partsOf = (name) => packs[name]?.parts.map(({ path }) => path) ?? [];
      const assets = Object.values(bundle).filter(({ fileName }) => fileName.startsWith("assets/"));
      // The other chunks only colour the code of one language, and are kept once they are used.
      const needed = assets.filter((it) => it.type === "asset" || it.isEntry);
      const release = {
        atOnce: [...needed.map((it) => it.fileName), ...partsOf("engine")],
        all: [...assets.map((it) => it.fileName), ...Object.keys(packs).flatMap(partsOf)],
      };
      const entry = "page/offline.worker.ts";
      const built = await build({
        configFile: false,
        logLevel: "silent",
        build: { write: false, lib: { entry, formats: ["iife"], name: "offline" } },
      });
      const [{ output }] = /** @type {[import("vite").Rollup.RollupOutput]} */ (built);
      const source = `const RELEASE = ${JSON.stringify(release)};\n${output[0].code}`;
      this.emitFile({ type: "asset", fileName: "offline.js", source });
    },
  };
}
