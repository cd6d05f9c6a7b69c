// One check of a program, from loading its runtime to the judge's report.

import { signal } from "@preact/signals";
import { proxy } from "comlink";
import type { PageHost, Report, Text } from "../../generated/meltgrid_web";
import { startEngine } from "../engine/client";
import { UNSUPPORTED } from "../runtimes/runtime";
import type { Language } from "./languages";

export type Busy =
  | { phase: "loading"; bytes: number; total: number }
  | { phase: "building" }
  | { phase: "judging"; text?: Text };

export type Status =
  | Busy
  | { phase: "idle" | "stopped" }
  | { phase: "unsupported" | "failed"; what: string }
  | { phase: "done"; report: Report; puzzle: string; code: string };

export const status = signal<Status>({ phase: "idle" });

/** Ends the workers of the check that is under way. */
let abandon: (() => void) | undefined;

export function isBusy(now: Status): now is Busy {
  return ["loading", "building", "judging"].includes(now.phase);
}

export function stop(phase: "idle" | "stopped"): void {
  abandon?.();
  abandon = undefined;
  status.value = { phase };
}

export async function check(
  puzzle: string,
  { runtime, extensions }: Language,
  code: string,
): Promise<void> {
  stop("idle");
  if (!runtime) return;
  const [{ sandbox }, judge] = [runtime, startEngine()];
  const own = (): void => {
    judge.end();
    sandbox.end();
  };
  abandon = own;
  const show = (now: Status): void => {
    if (abandon === own) status.value = now;
  };
  // A request can be on its way while its check is stopped, and must not reach the next one's worker.
  const unlessStopped = <T>(work: () => Promise<T>): Promise<T> =>
    abandon === own ? work() : new Promise(() => {});
  const host: PageHost = {
    run: (request) => unlessStopped(() => sandbox.run(request)),
    prepareInspection: () => unlessStopped(() => sandbox.prepareInspection()),
    progress: (text) => show({ phase: "judging", text }),
  };

  try {
    show({ phase: "loading", bytes: 0, total: runtime.bytes });
    await sandbox.load((bytes) => {
      if (status.value.phase === "loading") show({ phase: "loading", bytes, total: runtime.bytes });
    });
    show({ phase: "building" });
    const fileName = `main.${extensions[0]}`;
    const built = await unlessStopped(() => sandbox.build(fileName, code));
    show({ phase: "judging" });
    const program = { fileName, text: code, runtime: runtime.name, ...built };
    show({
      phase: "done",
      report: await Promise.race([judge.engine.check(puzzle, program, proxy(host)), judge.broken]),
      puzzle,
      code,
    });
  } catch (error) {
    const { name, message } = error as Error;
    show({ phase: name === UNSUPPORTED ? "unsupported" : "failed", what: message });
    if (name !== UNSUPPORTED && abandon === own) sandbox.end();
  } finally {
    judge.end();
    if (abandon === own) abandon = undefined;
  }
}
