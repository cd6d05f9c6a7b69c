// Starts the workers that hold the Rust crates.

import { Background } from "../workers/background";
import type { Catalogue } from "./catalogue.worker";
import type { Engine } from "./worker";

export function newEngine(): Background<Engine> {
  return new Background(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
}

export function newCatalogue(): Background<Catalogue> {
  return new Background(
    () => new Worker(new URL("./catalogue.worker.ts", import.meta.url), { type: "module" }),
  );
}

/** For calls that are quick and keep no state. */
export const sharedEngine = newEngine();
