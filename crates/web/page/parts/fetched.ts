// What a component asks of a worker of its own, once.

import { useSignal } from "@preact/signals";
import type { Remote } from "comlink";
import { useEffect } from "preact/hooks";
import { type Background, LONG_PATIENCE_SECONDS } from "../workers/background";
import { type Task, useTask } from "./task";

/** `answer` is missing until the worker has given it. The worker ends then, or with the component. */
export function useFetched<Api, T>(
  spawn: () => Background<Api>,
  ask: (api: Remote<Api>) => Promise<T>,
): { answer?: { value: T }; trouble: Task["trouble"]["value"] } {
  const task = useTask();
  const answer = useSignal<{ value: T } | undefined>(undefined);
  useEffect(() => {
    const worker = spawn();
    task.run(async () => {
      answer.value = { value: await worker.call(ask, LONG_PATIENCE_SECONDS) };
      worker.end();
    });
    return () => worker.end();
  }, []);
  return { answer: answer.value, trouble: task.trouble.value };
}
