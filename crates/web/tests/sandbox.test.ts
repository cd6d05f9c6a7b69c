// How a language's worker is given its runs. These tests need no browser.

import { expose } from "comlink";
import { expect, onTestFinished, test } from "vitest";
import type { RunRequest } from "../generated/engine";
import { Sandbox } from "../page/runtimes/sandbox";

function request(input: string): RunRequest {
  const limits = { milliseconds: 600_000, memoryBytes: 0, outputBytes: 0 };
  return { input, isInspected: false, isWarm: false, ...limits };
}

/** Its worker notes what it is asked, and takes a moment for each run. */
function newSandbox(notes: string[]): Sandbox {
  const runtime = {
    prepare: (purpose: string) => purpose === "inspected" && notes.push("prepare"),
    async run({ input }: RunRequest) {
      notes.push(`start ${input}`);
      await new Promise((resolve) => setTimeout(resolve, 50));
      notes.push(`end ${input}`);
      return { ending: input === "deep" ? "out-of-stack" : "finished" };
    },
    deepen: () => !notes.includes("deepen") && notes.push("deepen") > 0,
  };
  const sandbox = new Sandbox(() => {
    const { port1, port2 } = new MessageChannel();
    expose(runtime, port2);
    return Object.assign(port1, { terminate: () => port1.close() }) as unknown as Worker;
  });
  onTestFinished(() => sandbox.end());
  return sandbox;
}

test("work that is asked for at once is done in turn", async () => {
  const notes: string[] = [];
  const sandbox = newSandbox(notes);
  await Promise.all([
    sandbox.run(request("a")),
    sandbox.prepare("inspected"),
    sandbox.run(request("b")),
  ]);
  expect(notes).toEqual(["start a", "end a", "prepare", "start b", "end b"]);
});

test("a run that still waits at an end never reaches a worker", async () => {
  const notes: string[] = [];
  const sandbox = newSandbox(notes);
  const dropped = Promise.allSettled([sandbox.run(request("a")), sandbox.run(request("b"))]);
  sandbox.end();
  await sandbox.run(request("c"));
  expect((await dropped).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect(notes).toEqual(["start c", "end c"]);
});

test("a run that fills the stack is repeated once it has more, and not again", async () => {
  const notes: string[] = [];
  const sandbox = newSandbox(notes);
  await sandbox.run(request("deep"));
  await sandbox.run(request("deep"));
  const run = ["start deep", "end deep"];
  expect(notes).toEqual([...run, "deepen", ...run, ...run]);
});
