// Asks g++ which names its headers take, in the global scope and in `std`, and prints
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
 * The words for which a line of code compiles after the header.
 * @param {string} header
 * @param {string[]} words
 * @param {(word: string) => string} line
 */
function accepted(header, words, line) {
  const input = `#include <${header}>\nnamespace std {}\n#line 1\n${words.map(line).join("\n")}\n`;
  const { stderr } = gcc(input, "-fsyntax-only");
  const refused = new Set([...stderr.matchAll(/^<stdin>:(\d+):\d+: error/gm)].map((it) => it[1]));
  return words.filter((_, index) => !refused.has(`${index + 1}`));
}

/** @param {string} header */
function takenInStd(header) {
  return accepted(header, WORDS, (word) => `namespace n_${word} { using std::${word}; }`);
}

/**
 * A variable may have the name of a struct, such as `tm`.
 * @param {string} header
 */
function takenGlobally(header) {
  const declared = accepted(header, WORDS, (word) => `namespace n_${word} { using ::${word}; }`);
  const free = accepted(header, declared, (word) => `char ${word}[3];`);
  return declared.filter((word) => !free.includes(word));
}

/**
 * Groups of words, each with the headers that take them.
 * @param {(header: string) => string[]} takenBy
 */
function grouped(takenBy) {
  const answers = HEADERS.map(takenBy);
  /** @type {Map<string, string[]>} */
  const groups = new Map();
  for (const word of WORDS.toSorted()) {
    const key = HEADERS.filter((_, at) => answers[at]?.includes(word)).join(" ");
    if (key) groups.set(key, [...(groups.get(key) ?? []), word]);
  }
  return Object.fromEntries([...groups].map(([key, words]) => [words.join(" "), key]));
}

console.log(JSON.stringify({ global: grouped(takenGlobally), std: grouped(takenInStd) }));
