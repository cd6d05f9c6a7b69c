// Starts and ends workers that hold the Rust crates.

import { type Remote, wrap } from "comlink";
import type { Engine } from "./worker";

export interface Started {
  engine: Remote<Engine>;
  /** Calls that are under way never return. */
  end(): void;
}

export function startEngine(): Started {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return { engine: wrap<Engine>(worker), end: () => worker.terminate() };
}

/** For calls that are quick and keep no state. */
export const { engine: sharedEngine } = startEngine();
