// One check of a program, from loading its runtime to the judge's report.

import { signal } from "@preact/signals";
import { proxy } from "comlink";
import type { PageHost, Report, Text } from "../../generated/engine";
import packs from "../../generated/packs.json";
import { newJudge } from "../engine/client";
import { LONG_PATIENCE_SECONDS } from "../workers/background";
import { errorNamed, isNamed } from "../workers/errors";
import type { Language } from "./languages";

export type Busy =
  | { phase: "loading"; bytes: number; total: number }
  | { phase: "building" }
  | { phase: "judging"; text?: Text };

export type Status =
  | Busy
  | { phase: "idle" | "stopped" }
  | { phase: "unsupported" | "failed"; error: Error }
  | { phase: "done"; report: Report; code: string };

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

/** `subject` is a built-in puzzle's name, or a number of the catalogue. */
export async function check(
  subject: string,
  { runtime, extensions }: Language,
  code: string,
): Promise<void> {
  stop("idle");
  if (!runtime) return;
  const judge = newJudge(subject);
  const { sandbox, pack } = runtime;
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
    abandon === own ? work() : Promise.reject(errorNamed("Stopped", ""));
  const host: PageHost = {
    run: (request) => unlessStopped(() => sandbox.run(request)),
    prepareInspection: () => unlessStopped(() => sandbox.prepare("inspected")),
    progress: (text) => show({ phase: "judging", text }),
  };

  try {
    const total = pack ? packs[pack].parts.reduce((sum, { bytes }) => sum + bytes, 0) : 0;
    const onBytes = (bytes: number): void => {
      if (status.value.phase === "loading") show({ phase: "loading", bytes, total });
    };
    show({ phase: "loading", bytes: 0, total });
    await Promise.all([sandbox.load(onBytes), judge.call((api) => api.start(subject))]);
    show({ phase: "building" });
    const fileName = `main.${extensions[0]}`;
    const built = await unlessStopped(() => sandbox.build(fileName, code));
    show({ phase: "judging" });
    const program = { fileName, text: code, built };
    // The judge runs the models of mistakes without a pause, which on a million cells takes long.
    const report = await unlessStopped(() =>
      judge.call((api) => api.check(subject, program, proxy(host)), LONG_PATIENCE_SECONDS),
    );
    show({ phase: "done", report, code });
  } catch (error) {
    const isUnsupported = isNamed(error, "Unsupported");
    show({ phase: isUnsupported ? "unsupported" : "failed", error: error as Error });
    if (!isUnsupported && abandon === own) sandbox.end();
  } finally {
    judge.end();
    if (abandon === own) abandon = undefined;
  }
}
