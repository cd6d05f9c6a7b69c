// JavaScript. Each run gets a worker of its own, so that nothing is left from the last. Only the warm
// runs, which never give a verdict, share one.

import { expose } from "comlink";
import type { RunOutcome } from "../../../generated/engine";
import { download } from "../../workers/download";
import { unsupported } from "../../workers/errors";
import { killed, type Runtime } from "../runtime";
import { rewrite } from "./rewrite";
import type { Order, Reply } from "./run.worker";
import runnerOnTheHost from "./run.worker?worker&url";

/** For what no loop of the program can stop, such as a recursion that branches. */
const GRACE_MILLISECONDS = 400;
const STARTING_MILLISECONDS = 15_000;

/** The addresses of two blobs, so that no run needs the network. */
let [runner, program] = ["", ""];
let next: Promise<Worker> | undefined;
let warm: Worker | undefined;

function addressOf(...parts: BlobPart[]): string {
  return URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
}

/**
 * Firefox can lose a starting worker to which nothing refers, and then never says so. The timer refers to
 * it, and also ends the wait for one that does not start.
 */
function spawn(): Promise<Worker> {
  const worker = new Worker(runner);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      worker.terminate();
      reject(new Error("a worker did not start"));
    }, STARTING_MILLISECONDS);
    worker.onmessage = () => {
      clearTimeout(timer);
      resolve(worker);
    };
    worker.onerror = (event) => reject(new Error(event.message));
  });
}

async function fresh(): Promise<Worker> {
  const worker = await (next ?? spawn());
  next = spawn();
  return worker;
}

expose({
  async load() {
    // In a function, the runner's own names stay out of the program's sight.
    runner ||= addressOf('(()=>{"use strict";', await download(runnerOnTheHost), "\n})()");
  },

  async build(fileName, text) {
    warm?.terminate();
    warm = undefined;
    try {
      const script = rewrite(text);
      URL.revokeObjectURL(program);
      program = addressOf(script);
      return { isBuilt: true, messages: "" };
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      const { loc, message } = error as SyntaxError & { loc?: { line: number } };
      const messages = `${fileName}:${loc?.line}: SyntaxError: ${message}`;
      return { isBuilt: false, messages, errorLine: loc?.line };
    }
  },

  async prepare() {
    next ??= spawn();
    await next;
  },

  deepen: async () => false,

  async run(request) {
    const worker = (request.isWarm && warm) || (await fresh());
    if (request.isWarm) warm = undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      const outcome = await new Promise<RunOutcome>((resolve, reject) => {
        timer = setTimeout(resolve, request.milliseconds + GRACE_MILLISECONDS, killed(request));
        worker.onmessage = ({ data }: MessageEvent<Reply>) =>
          "lacking" in data ? reject(unsupported(data.lacking)) : resolve(data);
        worker.postMessage({ address: program, request } satisfies Order);
      });
      if (request.isWarm && outcome.ending === "finished") warm = worker;
      return outcome;
    } finally {
      clearTimeout(timer);
      if (worker !== warm) worker.terminate();
    }
  },
} satisfies Runtime);
