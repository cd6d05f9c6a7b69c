// C and C++, through clang built for WebAssembly.

import { expose } from "comlink";
import { countDownloads, Recorder, type Runtime, unsupported } from "../runtime";
import { Compiler, INSPECTED, PLAIN } from "./compiler";
import { type Execution, execute } from "./execute";

/** What builds on the judge and cannot here, by the compiler's words for it. */
const LACKING: [RegExp, string][] = [
  [/with exceptions disabled/, "try, throw"],
  [/__gnu_pbds|'ext\/|'bits\/|'(sys\/(mman|resource)|signal|setjmp|\w+intrin)\.h'/, "#include"],
  [/mmap|getrusage|setrlimit|lacks signal|Setjmp/, "POSIX"],
  [/'?__(gcd|lg)'?\b/, "__gcd, __lg"],
];

interface Build {
  program: Uint8Array;
  module: WebAssembly.Module;
}

let compiler: Compiler;
let source: { fileName: string; text: string; command: string[] };
let plain: Build;
let inspected: Build | undefined;

async function build(program: Uint8Array<ArrayBuffer>): Promise<Build> {
  return { program, module: await WebAssembly.compile(program) };
}

/** The lines of the user's file in an error's stack, and a sanitizer's reason for a trap. */
async function locate(
  program: Uint8Array,
  error: Error,
): Promise<{ frames: string; reason?: string }> {
  const offsets = [...(error.stack ?? "").matchAll(/wasm-function\[\d+\]:(0x[0-9a-f]+)/g)];
  if (offsets.length === 0) return { frames: "" };
  const said = await compiler.symbolise(
    program,
    offsets.map((match) => Number(match[1])),
  );
  const places = said.split("\n").filter((line) => line.startsWith(`/${source.fileName}:`));
  const lines = places.map((place) => Number(place.split(":")[1])).filter((line) => line > 0);
  return {
    frames: lines.map((line, depth) => `    #${depth} ${source.fileName}:${line}\n`).join(""),
    reason: /__clang_trap_msg\$[^$]*\$(.*)/.exec(said)?.[1]?.toLowerCase(),
  };
}

/** A trace in the form that sanitizers print, which is what the judge reads. */
async function trace(
  program: Uint8Array,
  { ending, error, assertion, missing }: Execution,
): Promise<string> {
  let text = "";
  if (missing) {
    text += `\nmeltgrid: missing file: ${missing.path}\n${(await locate(program, missing.at)).frames}`;
  }
  if (!error) return text;
  const { frames, reason } = await locate(program, error);
  const isStopped = typeof ending === "string" && ending !== "out-of-stack";
  const cause = assertion?.replace(/^.*Hardening /, "").trim() ?? reason ?? causeOfTrap(ending);
  return `${text}\n${isStopped || !cause ? "stopped" : `${source.fileName}: runtime error: ${cause}`}\n${frames}`;
}

function causeOfTrap(ending: Execution["ending"]): string | undefined {
  if (typeof ending === "string") return "stack-overflow";
  return ending.crashed === "aborted" ? undefined : ending.crashed;
}

/** The libraries word two failures otherwise than the judge's do. */
function asOnTheJudge(stderr: string): string {
  return stderr
    .replace(/^Assertion failed: (.*) \(.*\)$/m, "main: Assertion `$1' failed.")
    .replace(
      /(\w+) was thrown in -fno-exceptions mode(?: with message "(.*)")?/,
      "terminate called after throwing an instance of 'std::$1'\n  what(): $2\n",
    );
}

Error.stackTraceLimit = 200;

expose({
  async load(runtimes, onBytes) {
    countDownloads(onBytes);
    compiler = await Compiler.load(`${runtimes}clang/`);
  },

  async build(fileName, text) {
    let errors: string | undefined;
    inspected = undefined;
    for (const { command, isOwn } of Compiler.dialects(fileName, text)) {
      const { program, messages } = await compiler.compile(command, PLAIN, fileName, text);
      if (program) {
        source = { fileName, text, command };
        plain = await build(program);
        // C may call a function that it never declared, but WebAssembly must know its type.
        const guessed = /function signature mismatch: (\w+)/.exec(messages);
        if (guessed) throw unsupported(`${guessed[1]}() without its #include`);
        return { isBuilt: true, messages };
      }
      if (isOwn) errors ??= messages;
      const complaints = (errors ?? "").split("\n").filter((line) => line.includes("error:"));
      const lacking = LACKING.find(([sign]) => sign.test(complaints[0] ?? ""));
      if (lacking) throw unsupported(`${lacking[1]} (${complaints[0]})`);
    }
    return { isBuilt: false, messages: errors ?? "" };
  },

  async prepareInspection() {
    if (inspected) return;
    const { program } = await compiler.compile(
      source.command,
      INSPECTED,
      source.fileName,
      source.text,
    );
    inspected = program ? await build(program) : plain;
  },

  async run(request) {
    const { program, module } = (request.isInspected && inspected) || plain;
    const recorder = new Recorder(request);
    const execution = await execute(module, request, recorder);
    const outcome = recorder.outcome(execution.ending);
    if (!request.isInspected) return outcome;
    return { ...outcome, stderr: asOnTheJudge(outcome.stderr) + (await trace(program, execution)) };
  },
} satisfies Runtime);
