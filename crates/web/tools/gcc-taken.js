// Asks g++ which names of its headers a global variable cannot have, and prints
// `page/runtimes/clang/gcc-taken.json`.
//
//     node tools/gcc-taken.js > page/runtimes/clang/gcc-taken.json && npx biome format --write page

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

/**
 * @param {string} input
 * @param {string} option
 */
function gcc(input, option) {
  const words = ["-std=gnu++17", option, "-x", "c++", "-"];
  const result = spawnSync("g++", words, { input, encoding: "utf8", maxBuffer: 1 << 30 });
  if (result.error) throw result.error;
  return result;
}

const EVERYTHING = "bits/stdc++.h";
const table = JSON.parse(readFileSync("page/runtimes/clang/gcc-names.json", "utf8"));
const HEADERS = [...new Set(Object.values(table).join(" ").split(" ")), EVERYTHING];
/** A program would hardly choose a longer name, or one with an underscore, and also meet the library's. */
const WORDS = [
  ...new Set(gcc(`#include <${EVERYTHING}>`, "-E").stdout.match(/\b[a-z][a-z\d]{1,7}\b/g)),
];

/**
 * The words that the header declares outside `std`.
 * @param {string} header
 */
function takenBy(header) {
  const probes = WORDS.map((word) => `namespace n_${word} { using ::${word}; }`);
  const { stderr } = gcc(`#include <${header}>\n#line 1\n${probes.join("\n")}\n`, "-fsyntax-only");
  const refused = new Set([...stderr.matchAll(/^<stdin>:(\d+):\d+: error/gm)].map((it) => it[1]));
  return WORDS.filter((_, index) => !refused.has(`${index + 1}`));
}

const answers = HEADERS.map(takenBy);
/** @type {Map<string, string[]>} */
const groups = new Map();
for (const word of WORDS.toSorted()) {
  const key = HEADERS.filter((_, at) => answers[at]?.includes(word)).join(" ");
  if (key) groups.set(key, [...(groups.get(key) ?? []), word]);
}
console.log(
  JSON.stringify(Object.fromEntries([...groups].map(([key, words]) => [words.join(" "), key]))),
);
