// Where the judge's GCC and this page's clang differ: what can be mended, and what is left in doubt.

import type { Doubt } from "../../../generated/engine";
import { shortAllocation } from "./allocation";
import {
  bareCode,
  type Complaint,
  complaints,
  includesEverything,
  lineAt,
  unknownName,
} from "./code";
import { dependsOnOrder } from "./order";
import { takenName } from "./taken";
import type { Node } from "./tree";
import { walkOfUnordered } from "./unordered";
import { unsetVariable } from "./unset";
import { doubtsOfWidths, hasOtherTypes } from "./widths";

/** What only g++ takes: clang's words for it, and how to write its line so that both mean the same. */
const MENDS: [complaint: RegExp, found: RegExp, mended: string][] = [
  // `int seen[n] = {0}` becomes `int seen[n], zeroed = (memset(…), 0)`, which is still one declaration.
  [
    /variable-sized object may not be initialized/,
    /(?<=\b(?:bool|char|short|int|long|double)\s[^;]*)\b(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s,}]*\}/g,
    "$1$2, __zeroed_$1 = (__builtin_memset($1, 0, sizeof $1), 0)",
  ],
  [/a type specifier is required/, /(?<=^|[;}])(\s*)main\s*\(/g, "$1int main("],
];

/** What builds on the judge and cannot here, by the compiler's words for it. */
const LACKING: [RegExp, string][] = [
  [/with exceptions disabled/, "try, throw"],
  [/__gnu_pbds|'ext\/|'bits\/|'(sys\/(mman|resource)|signal|setjmp|\w+intrin)\.h'/, "#include"],
  [/mmap|getrusage|setrlimit|lacks signal|Setjmp/, "POSIX"],
  [/'?__(gcd|lg)'?\b/, "__gcd, __lg"],
];

/** Errors that break the rules of the language itself, so that GCC gives them too. */
const SURE = [
  /^expected ('[;)}\]]'|expression$)|^extraneous (closing brace|'\)')|^missing terminating/,
  /^redefinition of '\w+'$|^'main' must return 'int'|^undefined symbol: (main|__main_argc_argv)/,
  /^too (few|many) arguments to function call|^subscripted value is not|is not assignable$/,
  /^'(break|continue)' statement not in/,
];
/** An unknown name is sure too, unless it is one that only the judge's libraries have. */
const ONLY_THERE =
  /^(_|u(int|long|short)$|u_|gets$|sig|SIG|.*jmp|bind(1st|2nd)$|ptr_fun$|\w+_function$|\w+_unlocked$|\w+_t$)/;

const SYNC_OFF = /sync_with_stdio\s*\(\s*(0|false|NULL|nullptr)\s*\)/;
/** With the streams no longer in step with C's, GCC's library gives each a buffer. This one does not. */
const MIXED: [reason: string, ofCpp: RegExp, ofC: RegExp][] = [
  [
    "mixed-input",
    /\bcin\s*(>>|\.\s*(get|read|ignore|peek))|\(\s*(std::)?cin\b/,
    /\b(scanf|getchar|f?gets|f?getc|fread)\s*\(/,
  ],
  ["mixed-output", /\bcout\s*<</, /\b(printf|putchar|f?puts|fwrite)\s*\(/],
];
/**
 * Clang's warnings that raise a doubt. Two wrong formats work alike everywhere, and are left out: the
 * address of a whole array, and a size that is printed as an `int`.
 */
const WARNINGS: [reason: string, words: RegExp][] = [
  ["order", /unsequenced/],
  ["extension", /folded to constant|folding it to a constant|designat(or|ed)/],
  ["void-main", /^return type of 'main' is not 'int'/],
  [
    "narrowing",
    /^constant expression evaluates to .* narrowed|^type '(double|float)' cannot be narrowed/,
  ],
  ["format", /^format specifies type (?!.*\(\*\)|'int' .*'unsigned long')|^more '%' conversions/],
];

/** Lines keep their numbers. */
export function mended(text: string, errors: Complaint[]): string {
  const lines = text.split("\n");
  for (const { line = 0, words } of errors) {
    const [, found, replacement] = MENDS.find(([complaint]) => complaint.test(words)) ?? [];
    const before = lines[line - 1];
    if (found && replacement && before) lines[line - 1] = before.replace(found, replacement);
  }
  return lines.join("\n");
}

/** GCC leaves most of the first row unset in `int a[n][m] = {0}`, where the mended line zeroes it all. */
export function doubtsOfMends(original: string, text: string): Doubt[] {
  const partlyZeroed = /\]\s*\[[^\]]*[a-z_][^=;{]*=?\s*\{[\s{]*(0|false)/i;
  const lines = text.split("\n");
  const index = original
    .split("\n")
    .findIndex((line, at) => line !== lines[at] && partlyZeroed.test(line));
  return index < 0 ? [] : [{ reason: "partly-zeroed", line: index + 1 }];
}

/** The feature that an error shows to be missing here. */
export function lacking({ words }: Complaint): string | undefined {
  return LACKING.find(([sign]) => sign.test(words))?.[1];
}

export function gccRefusesToo({ words }: Complaint, text: string): boolean {
  const unknown = unknownName(words);
  if (unknown) return !ONLY_THERE.test(unknown);
  // Otherwise the name may come from a header that only this library brings in.
  if (/^reference to '[a-z]\w*' is ambiguous/.test(words)) return includesEverything(text);
  if (/^no matching function for call to '(max|min)'/.test(words))
    return !hasOtherTypes(bareCode(text));
  return SURE.some((pattern) => pattern.test(words));
}

/** What a program that builds here may do otherwise under GCC. */
export function doubtsOfBuilt(text: string, root: Node, messages: string): Doubt[] {
  const [code, doubts] = [bareCode(text), [] as Doubt[]];
  for (const [reason, ofCpp, ofC] of MIXED) {
    const call = SYNC_OFF.test(code) && ofCpp.test(code) && ofC.exec(code);
    if (call) doubts.push({ reason, what: call[1], line: lineAt(code, call.index) });
  }
  for (const [reason, place] of [
    ["order", dependsOnOrder(text, root)],
    ["allocation", shortAllocation(code)],
    ["unordered", walkOfUnordered(text, root)],
  ] as const) {
    if (place !== undefined) doubts.push({ reason, line: lineAt(code, place) });
  }
  const unset = unsetVariable(text, root);
  if (unset) doubts.push({ reason: "unset", what: unset[0], line: lineAt(code, unset[1]) });
  const taken = takenName(text, root);
  if (taken) doubts.push(taken);
  doubts.push(...doubtsOfWidths(code));
  const warnings = complaints(messages, "warning");
  for (const [reason, pattern] of WARNINGS) {
    const warning = warnings.find(({ words }) => pattern.test(words));
    if (warning) doubts.push({ reason, what: warning.words, line: warning.line });
  }
  return doubts;
}
