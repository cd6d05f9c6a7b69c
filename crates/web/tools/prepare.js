// Fills generated/public with what the page serves as it is: the packs, the source and the licences.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { commands } from "@yowasp/clang";
import { build } from "vite";
import { CPP_OPTIONS, headers, PRECOMPILED, STREAMS } from "../page/runtimes/clang/options.js";
import { licences } from "./licences.js";
import { writePacks } from "./packs.js";
import { sourceZip } from "./source.js";

const PUBLIC = "generated/public";
const PYTHON = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm pyodide-lock.json python_stdlib.zip";
const CLANG =
  "bundle.js llvm-resources.tar llvm.core.wasm llvm.core2.wasm llvm.core3.wasm llvm.core4.wasm";

/**
 * Has clang make a file, unless it was made from the same before.
 * @param {string} name
 * @param {string} options
 * @param {import("@yowasp/clang").Tree} files
 */
async function compiled(name, options, files) {
  const command = ["-std=gnu++17", ...CPP_OPTIONS, "-O2", ...options.split(" "), "-o", name];
  const path = `generated/${name}`;
  const stamp = `${path}.sha256`;
  const inputs = [command, files, readFileSync("node_modules/@yowasp/clang/package.json", "utf8")];
  const hash = createHash("sha256").update(JSON.stringify(inputs)).digest("hex");
  if (!existsSync(path) || !existsSync(stamp) || readFileSync(stamp, "utf8") !== hash) {
    const made = await commands["clang++"](command, files, { decodeASCII: false });
    writeFileSync(path, /** @type {Uint8Array} */ (made?.[name]));
    writeFileSync(stamp, hash);
  }
  return path;
}

/** Parsing the standard library would be most of each compilation, so it is done once, here. */
async function library() {
  /** @param {string} name */
  const own = (name) => readFileSync(`page/runtimes/clang/${name}`, "utf8");
  const everything = readFileSync("../runner/src/languages/stdc++.h", "utf8");
  const files = headers(own("watch.h"), own("qsort.h"), everything);
  return [
    await compiled(PRECOMPILED, "-x c++-header -fpch-instantiate-templates all.h", files),
    await compiled(STREAMS, "-c streams.cpp", { "streams.cpp": own("streams.cpp") }),
  ];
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
  clang: [...clang, ...(await library()), await bundleParser(), "node_modules/binaryen/index.js"],
});
writeFileSync("generated/packs.json", JSON.stringify(packs));
writeFileSync(`${PUBLIC}/meltgrid-source.zip`, sourceZip());
writeFileSync(`${PUBLIC}/licences.txt`, licences());
