// Finds a name that a C++ program uses without a header that brings it in under GCC.
//
// The page's library brings in far more than GCC's, so such a program builds here. A word in the text
// proves nothing, since a program may have a `count` or a `queue` of its own. So each suspect is renamed
// throughout, and the compiler is asked again. A program's own name survives that, and a library's does not.

import type { Doubt } from "../../../generated/engine";
import { bareCode, complaints, includedHeaders, includesEverything, unknownName } from "./code";
import gccNames from "./gcc-names.json";

const MARK = "__renamed";

/** `errorsOf` gives the compiler's messages on another text. */
export async function missingInclude(
  text: string,
  errorsOf: (text: string) => Promise<string>,
): Promise<Doubt | undefined> {
  if (includesEverything(text)) return undefined;
  const included = includedHeaders(text);
  // Each group's first header is the one that the standard gives.
  const homes = new Map<string, string | undefined>();
  for (const [names, joined] of Object.entries(gccNames)) {
    const headers = joined.split(" ");
    if (headers.some((header) => included.includes(header))) continue;
    for (const name of names.split(" ")) homes.set(name, headers[0]);
  }
  // A member keeps its name, and so does a header.
  let probe = text.replace(/^[ \t]*#[ \t]*include.*|(?:\.|->)?\w+/gm, (word) =>
    homes.has(word) ? word + MARK : word,
  );
  // Most headers bring in `max(a, b)`, but `max({a, b, c})` comes only with `minmax`.
  if (homes.has("minmax")) {
    probe = probe.replace(/\b(max|min)(?=\s*\(\s*\{)/g, `$1${MARK}`);
    for (const name of ["max", "min"]) homes.set(name, homes.get("minmax"));
  }
  if (!bareCode(probe).includes(MARK)) return undefined;

  for (const { line, words } of complaints(await errorsOf(probe), "error")) {
    const renamed = unknownName(words);
    if (!renamed?.endsWith(MARK)) continue;
    const name = renamed.slice(0, -MARK.length);
    return { reason: "missing-include", what: `${name}: #include <${homes.get(name)}>`, line };
  }
  return undefined;
}
