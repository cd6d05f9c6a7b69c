// Keeps a language's worker, and replaces one that does not come back.

import { proxy, type Remote, wrap } from "comlink";
import type { RunOutcome, RunRequest } from "../../generated/meltgrid_web";
import { type Built, killed, type Runtime } from "./runtime";

/** A browser may let an ended worker run on for seconds, so this is only the last resort. */
const GRACE_MILLISECONDS = 3000;

export class Sandbox {
  readonly #spawn: () => Worker;
  #worker?: Worker;
  #loaded?: Promise<Remote<Runtime>>;
  #source?: [fileName: string, text: string];

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  load(onBytes: (bytes: number) => void = () => {}): Promise<Remote<Runtime>> {
    this.#loaded ??= new Promise((resolve, reject) => {
      this.#worker = this.#spawn();
      this.#worker.onerror = (event) => reject(new Error(event.message ?? "a worker did not load"));
      const runtime = wrap<Runtime>(this.#worker);
      const folder = new URL("runtimes/", document.baseURI).href;
      runtime.load(folder, proxy(onBytes)).then(() => resolve(runtime), reject);
    });
    return this.#loaded;
  }

  async build(fileName: string, text: string): Promise<Built> {
    this.#source = [fileName, text];
    return (await this.load()).build(fileName, text);
  }

  async prepareInspection(): Promise<void> {
    await (await this.#built()).prepareInspection();
  }

  async run(request: RunRequest): Promise<RunOutcome> {
    const runtime = await this.#built();
    if (request.isInspected) await runtime.prepareInspection();
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        if (worker !== this.#worker) return;
        this.end();
        resolve(killed(request));
      }, request.milliseconds + GRACE_MILLISECONDS);
      runtime
        .run(request)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  end(): void {
    this.#worker?.terminate();
    this.#worker = this.#loaded = undefined;
  }

  async #built(): Promise<Remote<Runtime>> {
    if (!this.#loaded && this.#source) await this.build(...this.#source);
    return this.load();
  }
}
