// C and C++, through clang built for WebAssembly.

import { expose } from "comlink";
import { type Purpose, purposeOf, Recorder, type Runtime } from "../runtime";
import { changed } from "./binaryen";
import { build, type Source } from "./build";
import { Compiler, INSPECTED } from "./compiler";
import { deepen } from "./deepen";
import { execute } from "./execute";
import { marked } from "./markers";
import { meter } from "./meter";
import { asOnTheJudge, linesOf, stackHasOffsets, trace } from "./trace";
import { makeUnsetNumbersLarge } from "./unset";

interface Build {
  program: Uint8Array;
  module: WebAssembly.Module;
  isDeepened?: boolean;
}

let compiler: Compiler;
let source: Source;
/** The plain build comes first, and the other when it is first needed. */
let builds: Partial<Record<Purpose, Build>> = {};

async function ready(program: Uint8Array<ArrayBuffer>): Promise<Build> {
  return { program, module: await WebAssembly.compile(program) };
}

async function inspected(): Promise<Build | undefined> {
  const { command, fileName, text } = source;
  const attempts = stackHasOffsets() ? [text] : [marked(text, compiler.parse(text)), text];
  for (const attempt of attempts) {
    const { program } = await compiler.compile(command, INSPECTED, fileName, attempt);
    if (!program) continue;
    makeUnsetNumbersLarge(program);
    return ready(program);
  }
  return undefined;
}

expose({
  async load() {
    compiler ??= await Compiler.load();
  },

  async build(fileName, text) {
    const { built, made } = await build(compiler, fileName, text);
    if (made) {
      source = made.source;
      builds = { plain: await ready(changed(compiler.binaryen, made.program, meter)) };
    }
    return built;
  },

  async prepare(purpose) {
    builds[purpose] ??= (await inspected()) ?? builds.plain;
  },

  async deepen() {
    const { program, isDeepened } = builds.plain as Build;
    if (isDeepened) return false;
    const deep = await ready(changed(compiler.binaryen, program, deepen));
    builds.plain = { ...deep, isDeepened: true };
    return true;
  },

  async run(request) {
    const { program, module } = builds[purposeOf(request)] as Build;
    const recorder = new Recorder(request);
    const execution = await execute(module, request, recorder);
    const outcome = { ...recorder.outcome(execution.ending), remarks: execution.remarks };
    if (!request.isInspected) return outcome;
    const calls = await trace(source.fileName, execution, (at) => linesOf(compiler, program, at));
    return { ...outcome, stderr: asOnTheJudge(outcome.stderr) + calls };
  },
} satisfies Runtime);
