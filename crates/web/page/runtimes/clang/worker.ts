// C and C++, through clang built for WebAssembly.

import { expose } from "comlink";
import { type Purpose, purposeOf, Recorder, type Runtime } from "../runtime";
import { changed } from "./binaryen";
import { build, type Source } from "./build";
import { Compiler } from "./compiler";
import { deepen } from "./deepen";
import { execute } from "./execute";
import { buildInspected } from "./inspected";
import { meter } from "./meter";
import { asOnTheJudge, linesOf, trace } from "./trace";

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
    if (builds[purpose]) return;
    const program = await buildInspected(compiler, source);
    builds[purpose] = program ? await ready(program) : builds.plain;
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
