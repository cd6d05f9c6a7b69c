// The build that tells where a program goes wrong.

import type { Source } from "./build";
import { type Compiled, type Compiler, LINK } from "./compiler";
import { marked } from "./markers";
import { stackHasOffsets } from "./trace";

/**
 * `meter.ts` would move the code away from its lines, so this build has the compiler's slower way to stop.
 * The text is printed, since writing it to a file would take this toolchain quadratic time.
 */
const TO_TEXT =
  "-O0 -w -gline-tables-only -ftrivial-auto-var-init=pattern " +
  "-Xclang -fsanitize-coverage-type=3 -Xclang -fsanitize-coverage-trace-pc " +
  "-Xclang -fsanitize-coverage-no-prune -fsanitize=undefined -fno-sanitize=vptr,function " +
  "-fsanitize-minimal-runtime -S -emit-llvm -o -";

/**
 * Clang gives an unset number the value -1, and no option changes that. In `best = max(best, x)` it does no
 * more harm than the 0 of the plain build, so neither would show the fault. It is replaced by a large number.
 */
const UNSET_NUMBER = /(?<=store i(32|64) )-1(?=, .*!annotation)/g;
const LARGE_NUMBER = "715827882";

export async function buildInspected(
  compiler: Compiler,
  { command, fileName, text }: Source,
): Promise<Compiled["program"]> {
  const attempts = stackHasOffsets() ? [text] : [marked(text, compiler.parse(text)), text];
  for (const attempt of attempts) {
    const printed = await compiler.printed(command, TO_TEXT, fileName, attempt);
    if (!printed) continue;
    const code = printed.replace(UNSET_NUMBER, LARGE_NUMBER);
    return (await compiler.compile(command.slice(0, 1), `-O0 -w ${LINK}`, "main.ll", code)).program;
  }
  return undefined;
}
