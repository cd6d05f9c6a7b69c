// What the worker of every language offers, and the parts that they share.

import type { Built, RunEnding, RunOutcome, RunRequest } from "../../generated/engine";

/** A runtime may have a build of its own for each kind of run. */
export type Purpose = "plain" | "inspected";

export function purposeOf({ isInspected }: RunRequest): Purpose {
  return isInspected ? "inspected" : "plain";
}

export interface Runtime {
  /** Downloads and starts the runtime, unless that is done. */
  load(): Promise<void>;
  build(fileName: string, text: string): Promise<Built>;
  /** Does the slow work that the next run needs, so that it does not count as the program's time. */
  prepare(purpose: Purpose): Promise<void>;
  /** Stops the program at its limits, as far as the program gives it a chance to. */
  run(request: RunRequest): Promise<RunOutcome>;
  /** Gives later runs more stack, and says whether there was more to give. */
  deepen(): Promise<boolean>;
}

/** Each browser has its own words for it. */
export function isStackOverflow(error: unknown): boolean {
  const said = error instanceof Error ? `${error.name}: ${error.message}` : "";
  return /^(RangeError: Maximum call stack|InternalError: too much recursion)/.test(said);
}

const STDERR_BYTES = 1 << 15;

/** One run's clock, memory and output. */
export class Recorder {
  /** About how much memory the run has taken. Its runtime keeps this up to date. */
  grownBytes = 0;
  readonly #request: RunRequest;
  readonly #start = performance.now();
  readonly #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  readonly #errorDecoder = new TextDecoder();
  #printed = 0;
  #stdout = "";
  #stderr = "";

  constructor(request: RunRequest) {
    this.#request = request;
  }

  print(bytes: Uint8Array): void {
    if (this.#printed <= this.#request.outputBytes) {
      this.#stdout += this.#decoder.decode(bytes, { stream: true });
    }
    this.#printed += bytes.length;
  }

  /** The end is kept, because that is where a trace is. */
  complain(what: Uint8Array | string): void {
    this.#stderr +=
      typeof what === "string" ? what : this.#errorDecoder.decode(what, { stream: true });
    if (this.#stderr.length > 2 * STDERR_BYTES) this.#stderr = this.#stderr.slice(-STDERR_BYTES);
  }

  /** The limit that the run has passed, if any. */
  exceeded(): RunEnding | undefined {
    if (this.#printed > this.#request.outputBytes) return "out-of-output";
    if (this.grownBytes > this.#request.memoryBytes) return "out-of-memory";
    return performance.now() - this.#start > this.#request.milliseconds ? "out-of-time" : undefined;
  }

  outcome(ending: RunEnding): RunOutcome {
    return {
      ending: this.#printed > this.#request.outputBytes ? "out-of-output" : ending,
      stdout: this.#stdout,
      stderr: this.#stderr,
      milliseconds: performance.now() - this.#start,
      grownBytes: this.grownBytes,
    };
  }
}

export function exited(status: number): RunEnding {
  return status === 0 ? "finished" : { crashed: `exit status: ${status}` };
}

/** Of a run that never gave its runtime a chance to stop it. */
export function killed({ milliseconds }: RunRequest): RunOutcome {
  return { ending: "out-of-time", stdout: "", stderr: "", milliseconds, grownBytes: 0 };
}
