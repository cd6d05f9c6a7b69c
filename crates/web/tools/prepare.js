// Fills generated/public with what the page serves as it is: the packs, the source and the licences.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { commands } from "@yowasp/clang";
import { build } from "vite";
import { CPP_OPTIONS, headers, PRECOMPILED } from "../page/runtimes/clang/options.js";
import { licences } from "./licences.js";
import { writePacks } from "./packs.js";
import { sourceZip } from "./source.js";

const PUBLIC = "generated/public";
const PYTHON = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm pyodide-lock.json python_stdlib.zip";
const CLANG =
  "bundle.js llvm-resources.tar llvm.core.wasm llvm.core2.wasm llvm.core3.wasm llvm.core4.wasm";

/** Parsing the standard library would be most of each compilation, so it is done once, here. */
async function precompile() {
  const files = headers(
    readFileSync("page/runtimes/clang/watch.h", "utf8"),
    readFileSync("page/runtimes/clang/qsort.h", "utf8"),
    readFileSync("../runner/src/languages/stdc++.h", "utf8"),
  );
  const options = "-O2 -x c++-header -fpch-instantiate-templates all.h -o".split(" ");
  const command = ["-std=gnu++17", ...CPP_OPTIONS, ...options, PRECOMPILED];
  const [path, stamp] = [`generated/${PRECOMPILED}`, "generated/precompiled.sha256"];
  const inputs = [command, files, readFileSync("node_modules/@yowasp/clang/package.json", "utf8")];
  const hash = createHash("sha256").update(JSON.stringify(inputs)).digest("hex");
  if (!existsSync(path) || !existsSync(stamp) || readFileSync(stamp, "utf8") !== hash) {
    const made = await commands["clang++"](command, files);
    writeFileSync(path, /** @type {Uint8Array} */ (made?.[PRECOMPILED]));
    writeFileSync(stamp, hash);
  }
  return path;
}

/** The parser of C++ comes with the compiler, since it is too large to be a part of every first visit. */
async function bundleParser() {
  const [entry, name] = ["node_modules/@lezer/cpp/dist/index.js", "cpp-parser.js"];
  await build({
    configFile: false,
    logLevel: "silent",
    build: {
      outDir: "generated",
      emptyOutDir: false,
      lib: { entry, formats: ["es"], fileName: () => name },
    },
  });
  return `generated/${name}`;
}

rmSync(PUBLIC, { recursive: true, force: true });
mkdirSync(PUBLIC, { recursive: true });
const clang = CLANG.split(" ").map((name) => `node_modules/@yowasp/clang/gen/${name}`);
const packs = writePacks(PUBLIC, {
  engine: ["generated/engine_bg.wasm"],
  catalogue: ["generated/catalogue_bg.wasm"],
  python: PYTHON.split(" ").map((name) => `node_modules/pyodide/${name}`),
  clang: [...clang, await precompile(), await bundleParser()],
});
writeFileSync("generated/packs.json", JSON.stringify(packs));
writeFileSync(`${PUBLIC}/meltgrid-source.zip`, sourceZip());
writeFileSync(`${PUBLIC}/licences.txt`, licences());
