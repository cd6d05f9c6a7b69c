// Starts the workers that hold the Rust crates.

import type { PageHost, Program, Report, SmallCase } from "../../generated/engine";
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

/** What the engine and the catalogue both offer. `subject` is a built-in puzzle's name, or a number. */
export interface Judge {
  start(subject: string): Promise<void>;
  check(subject: string, program: Program, host: PageHost): Promise<Report>;
  smallCases(subject: string): Promise<SmallCase[]>;
}

export function newJudge(subject: string): Background<Judge> {
  const isNumber = /^\d/.test(subject);
  return (isNumber ? newCatalogue() : newEngine()) as unknown as Background<Judge>;
}

/** For calls that are quick and keep no state. */
export const sharedEngine = newEngine();
