// Python, in Pyodide.
//
// Starting Pyodide takes seconds, and a program can change anything in it. So its whole memory is
// copied once it is ready, and put back after every run.

import { expose } from "comlink";
import type { PyodideAPI } from "pyodide";
import type { Remark, RunEnding } from "../../../generated/engine";
import { type Files, imported, serve, unpack } from "../../workers/download";
import { unsupported } from "../../workers/errors";
import { exited, isStackOverflow, Recorder, type Runtime } from "../runtime";
import driver from "./driver.py?raw";
import library from "./library.py?raw";
import older from "./older.py?raw";

const SIGINT = 2;
/** The signal is repeated, since a program can catch it, but must not interrupt its own handler. */
const HANDLER_MILLISECONDS = 10;
const STANDARD_STREAMS = 3;
/** Python's objects are mostly pointers, which are twice as wide on the judge. */
const WIDER = 2;

interface Internals {
  _module: { HEAPU8: Uint8Array; _sbrk(more: number): number };
  FS: { streams: unknown[]; close(stream: unknown): void };
}

let files: Files | undefined;
let source = "";
let python: PyodideAPI & Internals;
let snapshot: Uint8Array | undefined;
/** Where the heap ends in the snapshot. */
let heapEnd = 0;
let recorder: Recorder | undefined;
let stoppedAt: RunEnding | undefined;

async function start(): Promise<void> {
  files ??= await unpack("python");
  serve(files);
  const { loadPyodide } = await imported<typeof import("pyodide")>(files["pyodide.mjs"]);
  const module = await imported<{ default: never }>(files["pyodide.asm.mjs"]);
  const options = { indexURL: "./", createPyodideModule: module.default };
  python = (await loadPyodide(options)) as typeof python;
  const writer = (write: (bytes: Uint8Array) => void) => ({
    write(bytes: Uint8Array): number {
      write(bytes);
      return bytes.length;
    },
  });
  python.setStdout(writer((bytes) => recorder?.print(bytes)));
  python.setStderr(writer((bytes) => recorder?.complain(bytes)));
  python.FS.unlink("/dev/stdin");
  python.FS.symlink("/input", "/dev/stdin");
  for (const script of [older, driver, library]) python.runPython(script);
  // Python looks at the first element now and then, which gives the limits their chance.
  let nextSignal = 0;
  const signals = {
    get 0(): number {
      measure();
      stoppedAt ??= recorder?.exceeded();
      if (!stoppedAt || performance.now() < nextSignal) return 0;
      nextSignal = performance.now() + HANDLER_MILLISECONDS;
      return SIGINT;
    },
    set 0(_: number) {},
  };
  python.setInterruptBuffer(signals as unknown as Uint8Array);
  snapshot = python._module.HEAPU8.slice();
  heapEnd = python._module._sbrk(0) >>> 0;
}

/** The heap never shrinks during a run, so its end shows the most memory that the run has had. */
function measure(): void {
  if (recorder) recorder.grownBytes = WIDER * ((python._module._sbrk(0) >>> 0) - heapEnd);
}

/** Evaluates an expression of the scripts, and then undoes all that it did. */
function evaluate(expression: string, input: string): string {
  const memory = snapshot as Uint8Array;
  snapshot = undefined;
  python.FS.writeFile("main.py", source);
  python.FS.writeFile("/input", input);
  const result: string = python.runPython(expression);
  measure();
  python._module.HEAPU8.set(memory);
  for (const stream of python.FS.streams.slice(STANDARD_STREAMS)) {
    if (stream) python.FS.close(stream);
  }
  for (const path of [".", "/tmp"]) empty(path);
  snapshot = memory;
  return result;
}

function empty(path: string): void {
  for (const name of python.FS.readdir(path)) {
    if (name === "." || name === "..") continue;
    const inner = `${path}/${name}`;
    if (python.FS.isDir(python.FS.lstat(inner).mode)) {
      empty(inner);
      python.FS.rmdir(inner);
    } else {
      python.FS.unlink(inner);
    }
  }
}

/** `library.py` leaves these in files, which outlast the undoing of a run. */
function takeRemark(path: string): Remark | undefined {
  if (!python.FS.analyzePath(path).exists) return undefined;
  const remark = JSON.parse(python.FS.readFile(path, { encoding: "utf8" }));
  python.FS.unlink(path);
  return remark;
}

function endingOf(word: string): RunEnding {
  if (word.startsWith("unsupported ")) throw unsupported(word.replace("unsupported ", ""));
  return word === "out-of-memory" || word === "out-of-stack" ? word : exited(Number(word));
}

/** What ends a run without passing through Python leaves Pyodide broken, so it starts anew. */
function endingOfFatal(error: unknown): RunEnding {
  if (isStackOverflow(error)) return "out-of-stack";
  if (error instanceof Error && "status" in error) return exited(Number(error.status));
  throw unsupported(String(error).trim().split("\n").at(-1) ?? "");
}

expose({
  async load() {
    if (!snapshot) await start();
  },

  async build(_, text) {
    source = text;
    return JSON.parse(evaluate("build()", ""));
  },

  async prepare() {
    if (snapshot) return;
    await start();
    evaluate("build()", "");
  },

  deepen: async () => false,

  async run(request) {
    const run = new Recorder(request);
    recorder = run;
    try {
      const word = evaluate(`run(${request.isInspected ? "True" : "False"})`, request.input);
      const remarks = { doubt: takeRemark("/doubt"), cause: takeRemark("/cause") };
      return { ...run.outcome(stoppedAt ?? run.exceeded() ?? endingOf(word)), remarks };
    } catch (error) {
      if (snapshot) throw error;
      return run.outcome(stoppedAt ?? endingOfFatal(error));
    } finally {
      recorder = stoppedAt = undefined;
    }
  },
} satisfies Runtime);
