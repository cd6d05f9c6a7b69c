// Runs a JavaScript program: once, or warm on one input after another.

import type { Remark, RunEnding, RunOutcome, RunRequest } from "../../../generated/engine";
import { exited, isStackOverflow, Recorder } from "../runtime";
import { hideTheBrowser } from "./browser";
import { nodeGlobals } from "./node";
import type { System } from "./system";

/** `address` is that of the rewritten program. Unlike `eval`, a script has lines in every browser's stack. */
export type Order = { address: string; request: RunRequest };
export type Reply = RunOutcome | { lacking: string };

type Program = (tick: (longestQueue?: number) => number) => unknown;
declare function importScripts(address: string): void;
declare const __program: Program;

const FILE = "main.js";
const ROUNDS_A_TICK = 20_000;
/** About what a cell takes in a queue, as a small array of its own. */
const BYTES_A_CELL = 64;
/** Node's words, which the judge reads. Firefox has others. */
const OVERFLOW = "RangeError: Maximum call stack size exceeded";
/** What is thrown to unwind a program whose run has ended. */
const OVER = new Error("the run is over");
const [reply, later, cancel] = [postMessage.bind(self), setTimeout, clearTimeout];

let program: Program | undefined;
let ownGlobals: Set<string> | undefined;
let crash = (_error: unknown): void => {};

/** The program's own frames, as Node prints them in whichever browser. */
function frames(error: Error, address: string): string {
  const places = (error.stack ?? "").split(`${address}:`).slice(1);
  return places.map((place) => `    at ${FILE}:${Number.parseInt(place, 10)}\n`).join("");
}

/** Deletes the variables that the last run made global by not declaring them. */
function forgetGlobals(): void {
  ownGlobals ??= new Set(Object.keys(globalThis));
  for (const name of Object.keys(globalThis)) {
    if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
}

function run({ address, request }: Order): void {
  if (!program) importScripts(address);
  program ??= __program;
  forgetGlobals();
  const recorder = new Recorder(request);
  const timers = new Set<unknown>();
  let isOver = false;
  let doubt: Remark | undefined;
  // The first word counts, since the program may catch what is thrown to unwind it.
  const finish = (result: Reply): void => {
    if (!isOver) reply({ ...result, remarks: { doubt } });
    isOver = true;
    for (const timer of timers) cancel(timer as number);
  };
  const end = (result: Reply): never => {
    finish(result);
    throw OVER;
  };
  const tick = (longestQueue = 0): number => {
    recorder.grownBytes = Math.max(recorder.grownBytes, longestQueue * BYTES_A_CELL);
    const ending: RunEnding | undefined = isOver ? "finished" : recorder.exceeded();
    if (!ending) return ROUNDS_A_TICK;
    if (request.isInspected)
      recorder.complain(`\nKEYBOARD_INTERRUPT\n${frames(new Error(), address)}`);
    return end(recorder.outcome(ending));
  };
  crash = (error) => {
    if (error === OVER) return;
    const words = isStackOverflow(error) ? OVERFLOW : error;
    recorder.complain(`${words}\n${error instanceof Error ? frames(error, address) : ""}`);
    finish(recorder.outcome(isStackOverflow(error) ? "out-of-stack" : exited(1)));
  };
  const system: System = {
    input: request.input,
    write(stream, bytes) {
      if (stream === 2) recorder.complain(bytes);
      else recorder.print(bytes);
      tick();
    },
    exit: (status) => end(recorder.outcome(exited(status))),
    doubt(reason) {
      doubt ??= { reason };
    },
    lack: (lacking) => end({ lacking }),
    schedule(task, delay) {
      const timer = later(() => {
        timers.delete(timer);
        attempt(() => {
          tick();
          task();
        });
      }, delay);
      timers.add(timer);
      return timer;
    },
    unschedule(timer) {
      timers.delete(timer);
      cancel(timer as number);
    },
  };
  const node = nodeGlobals(system);
  // A browser may keep an error in a script from a blob to itself, so each is caught where it is thrown.
  const attempt = (task: () => unknown): void => {
    try {
      const result = task();
      if (result instanceof Promise) result.catch(crash);
    } catch (error) {
      crash(error);
    }
    // A timer runs only after every promise that can settle has.
    later(() => isOver || timers.size > 0 || attempt(node.exit));
  };

  hideTheBrowser(system);
  Object.assign(globalThis, node.globals);
  attempt(() => program?.(tick));
}

Error.stackTraceLimit = 100;
self.addEventListener("error", (event) => {
  event.preventDefault();
  crash(event.error);
});
self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  crash(event.reason);
});
self.addEventListener("message", (event) => run(event.data));
reply("ready");
