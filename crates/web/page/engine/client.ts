// Starts and ends workers that hold the Rust crates.

import { type Remote, wrap } from "comlink";
import type { Engine } from "./worker";

export interface Started {
  engine: Remote<Engine>;
  /** Rejects if the worker does not load, or if Rust panics in it. */
  broken: Promise<never>;
  /** Calls that are under way never return. */
  end(): void;
}

export function startEngine(): Started {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const broken = new Promise<never>((_, reject) => {
    worker.onerror = (event) => reject(new Error(event.message ?? "a worker did not load"));
  });
  return { engine: wrap<Engine>(worker), broken, end: () => worker.terminate() };
}

/** For calls that are quick and keep no state. */
export const { engine: sharedEngine, broken: sharedEngineBroken } = startEngine();
