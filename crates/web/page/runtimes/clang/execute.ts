// Runs a WASI module once, in a fresh instance.

import {
  ConsoleStdout,
  wasi as definitions,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import type { Doubt, RunEnding, RunRequest } from "../../../generated/engine";
import { exited, isStackOverflow, type Recorder } from "../runtime";
import { STACK_BYTES } from "./compiler";

/** A moment of a run: the browser's stack, and the lines that a marked program has reported, the innermost last. */
export interface Moment {
  error: Error;
  lines: number[];
}

export interface Execution {
  ending: RunEnding;
  /** Where it trapped or was stopped. */
  end?: Moment;
  /** The complaint of the library or of the sanitizer, which ends an inspected run. */
  assertion?: string;
  doubt?: Doubt;
  /** The first file that it tried to open in vain, and where. */
  missing?: { path: string; at: Moment };
}

/** Claims to be a file, as on the judge. The C library would flush every line to a terminal. */
class Output extends ConsoleStdout {
  override fd_fdstat_get(): ReturnType<ConsoleStdout["fd_fdstat_get"]> {
    const answer = super.fd_fdstat_get();
    if (answer.fdstat) answer.fdstat.fs_filetype = definitions.FILETYPE_REGULAR_FILE;
    return answer;
  }
}

const MOST_FRAMES = 200;
Error.stackTraceLimit = MOST_FRAMES;

type Program = { exports: { memory: WebAssembly.Memory; _start(): unknown } };

export async function execute(
  module: WebAssembly.Module,
  request: RunRequest,
  recorder: Recorder,
): Promise<Execution> {
  const execution: Execution = { ending: "finished" };
  const lines: number[] = [];
  const moment = (error: Error): Moment => ({ error, lines: lines.slice(-MOST_FRAMES) });
  const stopIf = (ending: RunEnding | undefined): void => {
    if (!ending) return;
    execution.ending = ending;
    throw new Error("stopped");
  };
  const folder = new PreopenDirectory(".", new Map());
  const open = folder.path_open.bind(folder);
  folder.path_open = (flags, path, ...rest) => {
    const opened = open(flags, path, ...rest);
    if (!opened.fd_obj) execution.missing ??= { path, at: moment(new Error()) };
    return opened;
  };
  const streams = [
    new OpenFile(new File(new TextEncoder().encode(request.input))),
    new Output((bytes) => {
      recorder.print(bytes);
      stopIf(recorder.exceeded());
    }),
    new ConsoleStdout((bytes) => recorder.complain(bytes)),
  ];
  const wasi = new WASI(["main"], [], [...streams, folder], { debug: false });
  const page = {
    enter: () => lines.push(0),
    leave: () => lines.pop(),
    at(line: number): void {
      lines[lines.length - 1] = line;
    },
    tick(): void {
      recorder.grownBytes = memory.buffer.byteLength - firstBytes;
      stopIf(recorder.exceeded());
    },
    assertion(address: number): void {
      execution.doubt = { reason: "undefined" };
      if (!request.isInspected) return;
      const bytes = new Uint8Array(memory.buffer, address);
      execution.assertion = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
      throw new WebAssembly.RuntimeError("assertion");
    },
  };
  const imports = { wasi_snapshot_preview1: wasi.wasiImport, page };
  const program = (await WebAssembly.instantiate(module, imports)) as unknown as Program;
  const { memory } = program.exports;
  const firstBytes = memory.buffer.byteLength;
  try {
    execution.ending = exited(wasi.start(program) & 255);
  } catch (error) {
    execution.end = moment(error as Error);
    if (execution.ending === "finished") {
      execution.ending = isStackOverflow(error)
        ? "out-of-stack"
        : { crashed: inWords(error as Error) };
    }
  }
  // The judge counts only the memory that a program touches, which cannot be seen here.
  const isLarge = memory.buffer.byteLength - STACK_BYTES > request.memoryBytes;
  if (isLarge && execution.ending === "finished") execution.doubt ??= { reason: "large-arrays" };
  return execution;
}

function inWords({ message }: Error): string {
  return /unreachable/i.test(message) ? "aborted" : message.replace(/ \(evaluating .*/, "");
}
