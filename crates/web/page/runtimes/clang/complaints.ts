// What clang's errors and warnings mean on the judge, whose compiler is GCC.

import type { Remark } from "../../../generated/engine";
import { type Complaint, unknownName } from "./code";
import { clashIn, isTaken, RENAMED } from "./names";

/** What builds on the judge and cannot here. */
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
  /^'(break|continue)' statement not in|^no matching function for call to '(max|min)'/,
];
/** An unknown name is sure too, unless it is one that only the judge's libraries have. */
const ONLY_THERE =
  /^(_|u(int|long|short)$|u_|gets$|sig|SIG|.*jmp|bind(1st|2nd)$|ptr_fun$|\w+_function$|\w+_unlocked$|\w+_t$)/;

export const ODD_SPACE = /^treating Unicode character as whitespace/;
/** The warnings for what GCC refuses. */
const REFUSED = [
  ODD_SPACE,
  /^variable length array folded to constant/,
  /^ISO C\+\+ requires field designators to be specified in declaration order/,
  /^constant expression evaluates to .* narrowed/,
];
/** GCC refuses this only for a constant, which clang does not tell from a variable. */
const NARROWED_FRACTION = /^type '(double|float)' cannot be narrowed/;

/**
 * The warnings that raise a doubt. Three wrong formats are left out. The address of a whole array, and a size
 * that is printed as an `int`, work alike everywhere. A number in place of an address shows in the run.
 */
const DOUBTED: [reason: string, words: RegExp][] = [
  ["order", /unsequenced/],
  ["extension", /folding it to a constant|designat(or|ed)/],
  ["extension", NARROWED_FRACTION],
  ["void-main", /^return type of 'main' is not 'int'/],
  [
    "format",
    /^format specifies type (?!.*\(\*\)|'int' .*'unsigned long'|'int \*' .* 'int')|^more '%' conversions/,
  ],
];

/** The feature that an error shows to be missing here. */
export function lacking({ words }: Complaint): string | undefined {
  return LACKING.find(([sign]) => sign.test(words))?.[1];
}

export function isAnErrorThereToo({ words }: Complaint, text: string): boolean {
  const unknown = unknownName(words);
  if (unknown) return !ONLY_THERE.test(unknown);
  // A clash that outlasts the renaming is one between two of the program's own names.
  const clash = clashIn(words);
  if (clash) return clash.name.endsWith(RENAMED) || isTaken(clash, text) === true;
  return SURE.some((pattern) => pattern.test(words));
}

export function isAnErrorOnlyThere(
  { words, line = 0, column = 0 }: Complaint,
  text: string,
): boolean {
  const code = text.split("\n")[line - 1]?.slice(column - 1) ?? "";
  const isConstant = /^-?[\d.]+(e\d+)?\s*[-+]?\s*\d*\s*[,}]/i.test(code);
  return (
    REFUSED.some((pattern) => pattern.test(words)) || (isConstant && NARROWED_FRACTION.test(words))
  );
}

export function doubtOfWarnings(warnings: Complaint[]): Remark | undefined {
  for (const [reason, pattern] of DOUBTED) {
    const warning = warnings.find(({ words }) => pattern.test(words));
    if (warning) return { reason, what: warning.words, line: warning.line };
  }
  return undefined;
}
