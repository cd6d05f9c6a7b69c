// Keeps a language's worker, and replaces one whose program does not come back.

import type { Built, RunOutcome, RunRequest } from "../../generated/engine";
import { Background, LONG_PATIENCE_SECONDS } from "../workers/background";
import { errorNamed } from "../workers/errors";
import { killed, type Purpose, purposeOf, type Runtime } from "./runtime";

/** How long after its limit a run is ended by force. An inspected run has its trace to write first. */
const GRACE_MILLISECONDS = { plain: 1000, inspected: 20_000 };

export class Sandbox {
  readonly #background: Background<Runtime>;
  #source?: [fileName: string, text: string];
  /** The inputs on which the program had to be ended by force. */
  readonly #killedOn = new Set<string>();
  #lastInLine: Promise<unknown> = Promise.resolve();
  /** How often the sandbox was ended. Work that was asked for before an end is dropped. */
  #ends = 0;

  constructor(spawn: () => Worker) {
    this.#background = new Background(spawn);
  }

  load(onBytes: (bytes: number) => void): Promise<void> {
    this.#background.onProgress = onBytes;
    return this.#background.call((runtime) => runtime.load(), LONG_PATIENCE_SECONDS);
  }

  build(fileName: string, text: string): Promise<Built> {
    this.#source = [fileName, text];
    this.#killedOn.clear();
    return this.#background.call((runtime) => runtime.build(fileName, text), LONG_PATIENCE_SECONDS);
  }

  prepare(purpose: Purpose): Promise<void> {
    return this.#inTurn(() => this.#prepare(purpose));
  }

  run(request: RunRequest): Promise<RunOutcome> {
    return this.#inTurn(async () => {
      const outcome = await this.#run(request);
      if (outcome.ending !== "out-of-stack" || request.isInspected) return outcome;
      const hasMore = await this.#background.call((it) => it.deepen(), LONG_PATIENCE_SECONDS);
      return hasMore ? this.#run(request) : outcome;
    });
  }

  end(): void {
    this.#ends++;
    this.#background.end();
  }

  /**
   * The judge may ask for several things at once, but the worker does one at a time. A run whose clock
   * started while it waited for the worker would be ended as too slow, and the other work with it.
   */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const ends = this.#ends;
    const result = this.#lastInLine.then(() =>
      ends === this.#ends ? work() : Promise.reject(errorNamed("Stopped", "")),
    );
    this.#lastInLine = result.catch(() => {});
    return result;
  }

  async #prepare(purpose: Purpose): Promise<void> {
    const source = this.#background.isRunning ? undefined : this.#source;
    await this.#background.call(
      async (runtime) => {
        if (source) await runtime.load().then(() => runtime.build(...source));
        await runtime.prepare(purpose);
      },
      source || purpose !== "plain" ? LONG_PATIENCE_SECONDS : undefined,
    );
  }

  async #run(request: RunRequest): Promise<RunOutcome> {
    // A run that has to be ended by force leaves no trace, which is all that an inspected run is for.
    if (request.isInspected && this.#killedOn.has(request.input)) return killed(request);
    await this.#prepare(purposeOf(request));
    let isKilled = false;
    const kill = (): void => {
      isKilled = true;
      this.#killedOn.add(request.input);
      this.#background.end();
    };
    const grace = GRACE_MILLISECONDS[purposeOf(request)];
    const timer = setTimeout(kill, request.milliseconds + grace);
    try {
      return await this.#background.call((runtime) => runtime.run(request), LONG_PATIENCE_SECONDS);
    } catch (error) {
      if (isKilled) return killed(request);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
