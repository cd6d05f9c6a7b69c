// Rewrites what clang has complained of, so that it means what it does on the judge. Lines keep their numbers.

import type { Remark } from "../../../generated/engine";
import { type Complaint, replaceInCode } from "./code";
import { clashIn, isTaken, RENAMED } from "./names";

/** Clang's words for a line, and how to write that line. */
const MENDS: [complaint: RegExp, found: RegExp, mended: string][] = [
  // `int seen[n] = {0}` becomes `int seen[n], zeroed = (memset(…), 0)`, which is still one declaration.
  [
    /variable-sized object may not be initialized/,
    /(?<=\b(?:bool|char|short|int|long|double)\s[^;]*)\b(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s,}]*\}/g,
    "$1$2, __zeroed_$1 = (__builtin_memset($1, 0, sizeof $1), 0)",
  ],
  [/a type specifier is required/, /(?<=^|[;}])(\s*)main\s*\(/g, "$1int main("],
];

const NUMBER_AS_ADDRESS = /^format specifies type 'int \*' but the argument has type 'int'/;

export function mended(text: string, errors: Complaint[]): string {
  const lines = text.split("\n");
  for (const { line = 0, words } of errors) {
    const [, found, replacement] = MENDS.find(([complaint]) => complaint.test(words)) ?? [];
    const before = lines[line - 1];
    if (found && replacement && before) lines[line - 1] = before.replace(found, replacement);
  }
  return withoutClashes(lines.join("\n"), errors);
}

/** Renames what clashes only with this page's library, such as an array `visit` beside `<iostream>`. */
function withoutClashes(text: string, errors: Complaint[]): string {
  let renamed = text;
  for (const { words } of errors) {
    const clash = clashIn(words);
    if (!clash || isTaken(clash, text) !== false) continue;
    // The library's own method or function of that name keeps it.
    const ofTheLibrary = String.raw`(?<=\.|->)${clash.name}\s*\(|(?<=std::)`;
    const own = new RegExp(String.raw`(?!${ofTheLibrary})\b${clash.name}\b`, "g");
    renamed = replaceInCode(renamed, own, `$&${RENAMED}`);
  }
  return renamed;
}

/**
 * In `scanf("%d", n)`, the judge's library writes to address 0 and so crashes, where this one writes nothing.
 * It is given address 1, and the run then shows the write.
 */
export function withNullWrites(text: string, warnings: Complaint[]): string {
  const lines = text.split("\n");
  for (const { line = 0, column = 1, words } of warnings.toReversed()) {
    const before = lines[line - 1];
    if (before && NUMBER_AS_ADDRESS.test(words))
      lines[line - 1] = `${before.slice(0, column - 1)}1|${before.slice(column - 1)}`;
  }
  return lines.join("\n");
}

/** GCC leaves most of the first row unset in `int a[n][m] = {0}`, where the mended line zeroes it all. */
export function doubtOfMends(original: string, text: string): Remark | undefined {
  const partlyZeroed = /\]\s*\[[^\]]*[a-z_][^=;{]*=?\s*\{[\s{]*(0|false)/i;
  const lines = text.split("\n");
  const index = original
    .split("\n")
    .findIndex((line, at) => lines[at]?.includes("__zeroed_") && partlyZeroed.test(line));
  return index < 0 ? undefined : { reason: "partly-zeroed", line: index + 1 };
}
