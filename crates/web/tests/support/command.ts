// The command, for the tests that hold the page to it.

import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../../../..");
const COMMAND = process.env.MELTGRID ?? `${ROOT}/target/release/meltgrid`;

/** Returns what it prints, and throws if that is nothing. */
export function meltgrid(words: string[], options: { cwd?: string; input?: string }): string {
  const { stdout, stderr, error } = spawnSync(COMMAND, words, {
    ...options,
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  if (error || !stdout) throw error ?? new Error(stderr);
  return stdout;
}
