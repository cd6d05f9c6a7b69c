// Python, in Pyodide.
//
// Starting Pyodide takes seconds, and a program can change anything in it. So its whole memory is
// copied once it is ready, and put back after every run.

import { expose } from "comlink";
import type { PyodideAPI } from "pyodide";
import type { RunEnding } from "../../../generated/meltgrid_web";
import {
  countDownloads,
  exited,
  isStackOverflow,
  Recorder,
  type Runtime,
  unsupported,
} from "../runtime";
import driver from "./driver.py?raw";

const SIGINT = 2;
/** The signal is repeated, since a program can catch it, but must not interrupt its own handler. */
const HANDLER_MILLISECONDS = 10;
const STANDARD_STREAMS = 3;

interface Internals {
  _module: { HEAPU8: Uint8Array };
  FS: { streams: unknown[]; close(stream: unknown): void };
}

let folder: string;
let source = "";
let python: PyodideAPI & Internals;
let snapshot: Uint8Array | undefined;
let recorder: Recorder | undefined;
let stoppedAt: RunEnding | undefined;

async function start(): Promise<void> {
  const pyodide: typeof import("pyodide") = await import(/* @vite-ignore */ `${folder}pyodide.mjs`);
  python = (await pyodide.loadPyodide({ indexURL: folder })) as typeof python;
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
  python.runPython(driver);
  // Python looks at the first element now and then, which gives the limits their chance.
  let nextSignal = 0;
  const signals = {
    get 0(): number {
      stoppedAt ??= recorder?.exceeded();
      if (!stoppedAt || performance.now() < nextSignal) return 0;
      nextSignal = performance.now() + HANDLER_MILLISECONDS;
      return SIGINT;
    },
    set 0(_: number) {},
  };
  python.setInterruptBuffer(signals as unknown as Uint8Array);
  snapshot = python._module.HEAPU8.slice();
}

/** Evaluates an expression of the driver, and then undoes all that it did. */
function evaluate(expression: string, input: string): string {
  const memory = snapshot as Uint8Array;
  snapshot = undefined;
  python.FS.writeFile("main.py", source);
  python.FS.writeFile("/input", input);
  const result: string = python.runPython(expression);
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
  async load(runtimes, onBytes) {
    folder = `${runtimes}python/`;
    countDownloads(onBytes);
    await start();
  },

  async build(_, text) {
    if (!snapshot) await start();
    source = text;
    const messages = evaluate("syntax_errors()", "");
    return { isBuilt: messages === "", messages };
  },

  async prepareInspection() {},

  async run(request) {
    if (!snapshot) await start();
    const run = new Recorder(request);
    recorder = run;
    try {
      const word = evaluate(`run(${request.isInspected ? "True" : "False"})`, request.input);
      return run.outcome(stoppedAt ?? endingOf(word));
    } catch (error) {
      if (snapshot) throw error;
      return run.outcome(stoppedAt ?? endingOfFatal(error));
    } finally {
      recorder = stoppedAt = undefined;
    }
  },
} satisfies Runtime);
