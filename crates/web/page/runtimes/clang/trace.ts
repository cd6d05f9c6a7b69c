// Writes what happened to an inspected run as the judge's tools would.

import type { Compiler } from "./compiler";
import type { Execution, Moment } from "./execute";

const OFFSET = /wasm-function\[\d+\]:(0x[0-9a-f]+)/g;
/** A module whose only function, `f`, traps at once. */
const TRAPS = "AGFzbQEAAAABBAFgAAADAgEABwUBAWYAAAoFAQMAAAs=";

/** Whether this browser's stack says where in a module each call was. WebKit's does not. */
export function stackHasOffsets(): boolean {
  const module = new WebAssembly.Module(Uint8Array.from(atob(TRAPS), (it) => it.charCodeAt(0)));
  try {
    (new WebAssembly.Instance(module).exports.f as () => void)();
    return false;
  } catch (error) {
    return (error as Error).stack?.match(OFFSET) != null;
  }
}

/** The lines of the user's file that were under way, the innermost first. */
export async function linesOf(
  compiler: Compiler,
  program: Uint8Array,
  { error, lines }: Moment,
): Promise<number[]> {
  const offsets = [...(error.stack ?? "").matchAll(OFFSET)];
  if (offsets.length === 0) return lines.filter((line) => line > 0).reverse();
  const said = await compiler.symbolise(
    program,
    offsets.map((match) => Number(match[1])),
  );
  const places = said.split("\n").filter((line) => line.startsWith("/main."));
  return places.map((place) => Number(place.split(":")[1])).filter((line) => line > 0);
}

/** A trace in the form that sanitizers print, which is what the judge reads. */
export async function trace(
  fileName: string,
  { ending, end, assertion, missing }: Execution,
  locate: (at: Moment) => Promise<number[]>,
): Promise<string> {
  const frames = async (at: Moment): Promise<string> =>
    (await locate(at)).map((line, depth) => `    #${depth} ${fileName}:${line}\n`).join("");
  const text = missing
    ? `\nmeltgrid: missing file: ${missing.path}\n${await frames(missing.at)}`
    : "";
  if (!end) return text;
  const isStopped = typeof ending === "string" && ending !== "out-of-stack";
  const cause = assertion?.replace(/^.*Hardening /, "").trim() ?? causeOfTrap(ending);
  const heading = isStopped || !cause ? "stopped" : `${fileName}: runtime error: ${cause}`;
  return `${text}\n${heading}\n${await frames(end)}`;
}

function causeOfTrap(ending: Execution["ending"]): string | undefined {
  if (typeof ending === "string") return "stack-overflow";
  return ending.crashed === "aborted" ? undefined : ending.crashed;
}

/** The libraries word two failures otherwise than the judge's do. */
export function asOnTheJudge(stderr: string): string {
  return stderr
    .replace(/^Assertion failed: (.*) \(.*\)$/m, "main: Assertion `$1' failed.")
    .replace(
      /(\w+) was thrown in -fno-exceptions mode(?: with message "(.*)")?/,
      "terminate called after throwing an instance of 'std::$1'\n  what(): $2\n",
    );
}
