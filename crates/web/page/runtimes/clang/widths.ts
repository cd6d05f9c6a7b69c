// Gives the integer types the judge's widths. There a `long` has 64 bits, and `int64_t` is a `long`.

import { bareCode, replaceInCode } from "./code";
import { RENAMED } from "./names";

/** The types that are one on the judge are one in the result, so the same calls of `max` are refused. */
export function withTheJudgesTypes(text: string): string {
  const unqualified = replaceInCode(text, /\bstd::(?=u?int64_t\b)/g, "");
  return replaceInCode(unqualified, /\bu?int64_t\b(?!\s*;)/g, `$&${RENAMED}`);
}

/** Every `long` becomes a `long long`, with its constants, its limits and its formats. */
export function widened(text: string): string {
  if (!/\blong\b|\dU?L|LONG_M|int64_t/i.test(bareCode(text))) return text;
  let wide = replaceInCode(text, /(?<!\blong\s+)\blong\b(?!\s+(long|double)\b)/g, "long long");
  wide = replaceInCode(wide, /(?<=(?<![.\w])(\d+|0x[\da-f]+)U?)L\b/gi, "LL");
  wide = replaceInCode(wide, /(?<=\bU?)LONG_M(AX|IN)\b/g, "L$&");
  wide = wide.replaceAll(`int64_t${RENAMED}`, "int64_t__widened");
  const code = bareCode(wide);
  return wide.replace(/%(\d*)l(?=[diux])/g, (found, width, index) =>
    code[index] === " " ? `%${width}ll` : found,
  );
}
