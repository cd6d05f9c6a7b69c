// Which names GCC's headers bring in. This page's library brings in others, so a program can build with only
// one of the two. The tables come from GCC 12, by `tools/gcc-names.js` and `tools/gcc-taken.js`.

import type { Remark } from "../../../generated/engine";
import { bareCode, complaints, includedHeaders, includesEverything, unknownName } from "./code";
import gccNames from "./gcc-names.json";
import gccTaken from "./gcc-taken.json";

export const RENAMED = "__renamed";
/** The names that `gcc-taken.json` covers. */
const SHORT_NAME = /^[a-z][a-z\d]{1,7}$/;
const KNOWN_HEADERS = [...Object.values(gccNames).join(" ").split(" "), "bits/stdc++.h"];

export interface Clash {
  name: string;
  scope: keyof typeof gccTaken;
}

/** The name that an error says two things have, if it is such an error. */
export function clashIn(words: string): Clash | undefined {
  const ambiguous = /^reference to '(\w+)' is ambiguous/.exec(words)?.[1];
  if (ambiguous) return { name: ambiguous, scope: "std" };
  const redefined = /^redefinition of '(\w+)' as different kind of symbol/.exec(words)?.[1];
  return redefined ? { name: redefined, scope: "global" } : undefined;
}

/** Whether the program's headers take that name under GCC; `undefined` if the table cannot tell. */
export function isTaken({ name, scope }: Clash, text: string): boolean | undefined {
  if (takenNames(scope, text).includes(name)) return true;
  return SHORT_NAME.test(name) && hasOnlyKnownHeaders(text) ? false : undefined;
}

/**
 * Finds a name for which GCC would refuse a program that builds here. A word in the text proves nothing,
 * since a program may have a `count` of its own, or a local `time`. So the compiler is asked again, with the
 * names as GCC has them: those that it lacks are renamed throughout, and those that it has taken are declared.
 *
 * `errorsOf` gives the compiler's messages on another text.
 */
export async function refusedName(
  text: string,
  errorsOf: (text: string) => Promise<string>,
): Promise<Remark | undefined> {
  const homes = homesOfMissingNames(text);
  // A member keeps its name, and so does a header.
  let probe = text.replace(/^[ \t]*#[ \t]*include.*|(?:\.|->)?\w+/gm, (word) =>
    homes.has(word) ? word + RENAMED : word,
  );
  // Most headers bring in `max(a, b)`, but `max({a, b, c})` comes only with `minmax`.
  if (homes.has("minmax")) {
    probe = probe.replace(/\b(max|min)(?=\s*\(\s*\{)/g, `$1${RENAMED}`);
    for (const name of ["max", "min"]) homes.set(name, homes.get("minmax"));
  }
  const code = bareCode(text);
  const uncalled: string[] = code.match(/\b\w+\b(?!\s*\()/g) ?? [];
  const taken = takenNames("global", text).filter((name) => uncalled.includes(name));
  if (taken.length === 0 && bareCode(probe) === code) return undefined;

  const declarations = taken.map((name) => `void ${name}(struct OfGcc*);`).join("");
  for (const { line, words } of complaints(
    await errorsOf(`${declarations}\n#line 1\n${probe}`),
    "error",
  )) {
    const clash = clashIn(words);
    if (clash?.scope === "global" && taken.includes(clash.name) && line !== 1)
      return { reason: "taken-name", what: clash.name, line };
    const renamed = unknownName(words);
    if (!renamed?.endsWith(RENAMED)) continue;
    const name = renamed.slice(0, -RENAMED.length);
    return { reason: "missing-include", what: `#include <${homes.get(name)}> (${name})`, line };
  }
  return undefined;
}

/** A header that the tables do not know may bring in any name. */
export function hasOnlyKnownHeaders(text: string): boolean {
  return includedHeaders(text).every((header) => KNOWN_HEADERS.includes(header));
}

function takenNames(scope: Clash["scope"], text: string): string[] {
  const included = includedHeaders(text);
  return Object.entries(gccTaken[scope])
    .filter(([, headers]) => headers.split(" ").some((header) => included.includes(header)))
    .flatMap(([names]) => names.split(" "));
}

/** Each name that the program's headers do not bring in, with the header that the standard gives for it. */
function homesOfMissingNames(text: string): Map<string, string | undefined> {
  const included = includedHeaders(text);
  const homes = new Map<string, string | undefined>();
  if (includesEverything(text)) return homes;
  for (const [names, joined] of Object.entries(gccNames)) {
    const headers = joined.split(" ");
    if (headers.some((header) => included.includes(header))) continue;
    for (const name of names.split(" ")) homes.set(name, headers[0]);
  }
  return homes;
}
