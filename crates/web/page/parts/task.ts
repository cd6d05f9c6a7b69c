// Work that a component has a worker do, with its state for the component to show.

import { type Signal, useSignal } from "@preact/signals";
import { isNamed } from "../workers/errors";

export interface Task {
  isBusy: Signal<boolean>;
  /** What `Trouble` needs, if the last work failed. */
  trouble: Signal<{ error: Error; onRetry(): void } | undefined>;
  run(work: () => Promise<void>): Promise<void>;
}

export function useTask(): Task {
  const [isBusy, trouble] = [useSignal(false), useSignal<Task["trouble"]["value"]>(undefined)];
  const latest = useSignal<unknown>(undefined);
  const run = async (work: () => Promise<void>): Promise<void> => {
    const own = {};
    [latest.value, isBusy.value, trouble.value] = [own, true, undefined];
    try {
      await work();
    } catch (error) {
      if (!isNamed(error, "Stopped"))
        trouble.value = { error: error as Error, onRetry: () => run(work) };
    }
    if (latest.peek() === own) isBusy.value = false;
  };
  return { isBusy, trouble, run };
}
