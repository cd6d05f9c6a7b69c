// A worker, as the page sees it. Every call to it ends: with a result, an error, or `end`.

import { type Remote, wrap } from "comlink";
import { errorNamed, isNamed } from "./errors";
import type { Sign } from "./signs";

/** How long a worker may give no sign of life before it counts as dead. */
const USUAL_PATIENCE_SECONDS = 30;
/** The same for work that keeps its worker from answering, such as a compilation. */
export const LONG_PATIENCE_SECONDS = 180;

interface Running<Api> {
  worker: Worker;
  api: Remote<Api>;
  /** How to fail each call that is under way. */
  waiting: Set<(error: Error) => void>;
  lastSign?: Sign;
  silentSeconds: number;
}

/** The worker starts with the first call, and starts again with the first call after it has ended. */
export class Background<Api> {
  onProgress = (_progress: number): void => {};
  readonly #spawn: () => Worker;
  #running?: Running<Api>;

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** An error ends the worker, since a failed download or a panic leaves it useless. */
  async call<T>(
    work: (api: Remote<Api>) => Promise<T>,
    patience: number = USUAL_PATIENCE_SECONDS,
  ): Promise<T> {
    this.#running ??= this.#start();
    const running = this.#running;
    if (running.waiting.size === 0) running.silentSeconds = 0;
    // Ticks are counted, where a clock would also count the time for which a laptop was shut.
    const watch = setInterval(() => {
      running.silentSeconds += 1 / running.waiting.size;
      const isStalled = !running.lastSign || running.lastSign.downloading !== undefined;
      if (running.silentSeconds < (isStalled ? USUAL_PATIENCE_SECONDS : patience)) return;
      const file = running.lastSign?.downloading ?? "worker.js";
      this.#end(running, isStalled ? errorNamed("Download", file) : new Error(""));
    }, 1000);
    let fail = (_error: Error): void => {};
    try {
      return await new Promise<T>((resolve, reject) => {
        fail = reject;
        running.waiting.add(fail);
        work(running.api).then(resolve, reject);
      });
    } catch (error) {
      if (!isNamed(error, "Unsupported")) this.#end(running, error as Error);
      throw error;
    } finally {
      clearInterval(watch);
      running.waiting.delete(fail);
    }
  }

  /** The calls that are under way fail as `Stopped`. */
  end(): void {
    if (this.#running) this.#end(this.#running, errorNamed("Stopped", ""));
  }

  #start(): Running<Api> {
    const worker = this.#spawn();
    const api = wrap<Api>(worker);
    const running: Running<Api> = { worker, api, waiting: new Set(), silentSeconds: 0 };
    worker.addEventListener("message", ({ data }: MessageEvent<Sign>) => {
      Object.assign(running, { lastSign: data, silentSeconds: 0 });
      if (data.progress !== undefined && this.#running === running) this.onProgress(data.progress);
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      const error = running.lastSign
        ? new Error(event.message)
        : errorNamed("Download", "worker.js");
      this.#end(running, error);
    });
    return running;
  }

  #end(running: Running<Api>, why: Error): void {
    running.worker.terminate();
    if (this.#running === running) this.#running = undefined;
    for (const fail of running.waiting) fail(why);
  }
}
