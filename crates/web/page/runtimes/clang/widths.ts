// The integer types that differ: `long` and `size_t` have 32 bits here and 64 on the judge, and `int64_t` is
// `long long` here and `long` there. Each function takes code whose comments and literals are blanked out.

import type { Doubt } from "../../../generated/engine";
import { lineAt } from "./code";

const PLAIN_LONG = /(?<!\blong\s+)\blong\b(?!\s+(long|double)\b)|\b\d+U?L\b/i;
const LONG_LONG = /\blong\s+long\b|\dU?LL\b/i;
const FIXED_WIDTH = /\bu?int64_t\b/;
/** Such a limit fits an `int` only here, so it can hide a fault as well as cause one. */
const LIMIT =
  /\b(U?LONG_M(AX|IN)|SIZE_MAX)\b|\bnumeric_limits\s*<\s*(unsigned\s+)?(long(\s+int)?|size_t)\s*>/;

export function hasOtherTypes(code: string): boolean {
  return [PLAIN_LONG, FIXED_WIDTH, /\bsize_t\b/].some((type) => type.test(code));
}

export function doubtsOfWidths(code: string): Doubt[] {
  const doubts: Doubt[] = [];
  const [limit, long, fixed] = [LIMIT, PLAIN_LONG, FIXED_WIDTH].map((it) => it.exec(code));
  if (limit) doubts.push({ reason: "long-limit", what: limit[0], line: lineAt(code, limit.index) });
  else if (long)
    doubts.push({ reason: "narrow-long", line: lineAt(code, long.index), only: "failure" });
  // On the judge, `max` and `min` refuse to mix the two types.
  if (fixed && LONG_LONG.test(code) && /\b(max|min)\s*\(/.test(code))
    doubts.push({ reason: "fixed-width", line: lineAt(code, fixed.index) });
  return doubts;
}
