// JavaScript. Each run gets a worker of its own, so that nothing is left from the last.

import { expose } from "comlink";
import type { RunOutcome } from "../../../generated/meltgrid_web";
import { killed, type Runtime, unsupported } from "../runtime";
import { rewrite } from "./rewrite";
import type { Order, Reply } from "./run.worker";

/** For what no loop of the program can stop, such as a recursion that branches. */
const GRACE_MILLISECONDS = 400;

let script = "";
let next: Promise<Worker>;

function spawn(): Promise<Worker> {
  const worker = new Worker(new URL("./run.worker.ts", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = () => resolve(worker);
    worker.onerror = () => reject(new Error("a worker did not load"));
  });
}

expose({
  async load() {
    next = spawn();
    await next;
  },

  async build(fileName, text) {
    try {
      script = rewrite(text);
      return { isBuilt: true, messages: "" };
    } catch (error) {
      const { loc, message } = error as SyntaxError & { loc?: { line: number } };
      return { isBuilt: false, messages: `${fileName}:${loc?.line}: SyntaxError: ${message}` };
    }
  },

  async prepareInspection() {},

  async run(request) {
    const worker = await next;
    next = spawn();
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<RunOutcome>((resolve, reject) => {
      timer = setTimeout(() => resolve(killed(request)), request.milliseconds + GRACE_MILLISECONDS);
      worker.onmessage = ({ data }: MessageEvent<Reply>) =>
        "lacking" in data ? reject(unsupported(data.lacking)) : resolve(data);
      worker.postMessage({ script, request } satisfies Order);
    }).finally(() => {
      clearTimeout(timer);
      worker.terminate();
    });
  },
} satisfies Runtime);
