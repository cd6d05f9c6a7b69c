// Runs a WASI module once, in a fresh instance.

import {
  ConsoleStdout,
  wasi as definitions,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import type { Remarks, RunEnding, RunRequest } from "../../../generated/engine";
import { exited, isStackOverflow, type Recorder } from "../runtime";
import { STACK_BYTES } from "./compiler";
import { DeepStack } from "./deepen";
import { watchStreams } from "./streams";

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
  remarks: Remarks;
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

/** About what a call takes of the judge's stack, which counts as memory there. */
const BYTES_A_CALL = 64;
/** The judge ends a program that touches these addresses. Here they are the far end of the stack. */
const NULL_ZONE_BYTES = 0x10000;
/** No recursion that ends fills the whole stack on so short an input. */
const LONGEST_SMALL_INPUT = 2000;

interface Exports extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  _start(): unknown;
}

export async function execute(
  module: WebAssembly.Module,
  request: RunRequest,
  recorder: Recorder,
): Promise<Execution> {
  const execution: Execution = { ending: "finished", remarks: {} };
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
  const deepStack = new DeepStack();
  const page = {
    unsynced: watchStreams(wasi, execution.remarks),
    enter: () => lines.push(0),
    leave: () => lines.pop(),
    at(line: number): void {
      lines[lines.length - 1] = line;
    },
    tick(): void {
      recorder.grownBytes = memory.buffer.byteLength - firstBytes + deepStack.depth * BYTES_A_CALL;
      stopIf(recorder.exceeded());
    },
    assertion(address: number): void {
      // An inspected run ends here, and the judge makes a finding of its trace.
      if (!request.isInspected) {
        execution.remarks.doubt = { reason: "undefined" };
        return;
      }
      const bytes = new Uint8Array(memory.buffer, address);
      execution.assertion = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
      throw new WebAssembly.RuntimeError("assertion");
    },
  };
  const imports = { wasi_snapshot_preview1: wasi.wasiImport, page, ...deepStack.imports };
  const exports = (await WebAssembly.instantiate(module, imports)).exports as Exports;
  const { memory } = exports;
  const firstBytes = memory.buffer.byteLength;
  try {
    const _start = (): void => deepStack.run(exports, exports._start);
    execution.ending = exited(wasi.start({ exports: { memory, _start } }) & 255);
  } catch (error) {
    execution.end = moment(error as Error);
    if (execution.ending === "finished") {
      execution.ending = isStackOverflow(error)
        ? "out-of-stack"
        : { crashed: inWords(error as Error) };
    }
  }
  if (!request.isInspected) endAsOnTheJudge(execution, exports, request);
  return execution;
}

/** Reads from a plain run's memory what the judge's system would have made of it. */
function endAsOnTheJudge(execution: Execution, exports: Exports, request: RunRequest): void {
  const { ending, remarks } = execution;
  const { buffer } = exports.memory;
  // After an access outside an array, the 0 may be an accident of this build.
  const blame = (reason: string): void => {
    if (!remarks.doubt) remarks.cause = { reason };
  };
  const stackLeft: number = (exports.__stack_pointer as WebAssembly.Global).value;
  if (stackLeft < STACK_BYTES / 16 && typeof ending === "object") {
    const isEndless = request.input.length <= LONGEST_SMALL_INPUT;
    execution.ending = isEndless ? "out-of-memory" : "out-of-stack";
  } else if (new Uint32Array(buffer, 0, NULL_ZONE_BYTES / 4).some((word) => word !== 0)) {
    execution.ending = { crashed: "segmentation fault" };
    blame("null-pointer");
  } else if (typeof ending === "object" && /by zero/i.test(ending.crashed)) {
    blame("division");
  } else if (ending === "finished" && buffer.byteLength - STACK_BYTES > request.memoryBytes) {
    // The judge counts only the memory that a program touches, which cannot be seen here.
    remarks.doubt ??= { reason: "large-arrays" };
  }
}

function inWords({ message }: Error): string {
  return /unreachable/i.test(message) ? "aborted" : message.replace(/ \(evaluating .*/, "");
}
