// C and C++, through clang built for WebAssembly.

import { expose } from "comlink";
import { type Purpose, purposeOf, Recorder, type Runtime } from "../runtime";
import { build, type Source } from "./build";
import { Compiler, FOR_LARGE, INSPECTED } from "./compiler";
import { execute } from "./execute";
import { marked } from "./markers";
import { asOnTheJudge, linesOf, stackHasOffsets, trace } from "./trace";

interface Build {
  program: Uint8Array;
  module: WebAssembly.Module;
}

let compiler: Compiler;
let source: Source;
/** The plain build comes first, and the others when they are first needed. */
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
    if (made) [source, builds] = [made.source, { plain: await ready(made.program) }];
    return built;
  },

  async prepare(purpose) {
    if (builds[purpose]) return;
    const { command, fileName, text } = source;
    const needsMarks = purpose === "inspected" && !stackHasOffsets();
    const options = purpose === "inspected" ? INSPECTED : FOR_LARGE;
    for (const attempt of needsMarks ? [marked(text, compiler.parse(text)), text] : [text]) {
      const { program } = await compiler.compile(command, options, fileName, attempt);
      builds[purpose] = program ? await ready(program) : builds.plain;
      if (program) break;
    }
  },

  async run(request) {
    const { program, module } = builds[purposeOf(request)] as Build;
    const recorder = new Recorder(request);
    const execution = await execute(module, request, recorder);
    const outcome = { ...recorder.outcome(execution.ending), doubt: execution.doubt };
    if (!request.isInspected) return outcome;
    const calls = await trace(source.fileName, execution, (at) => linesOf(compiler, program, at));
    return { ...outcome, stderr: asOnTheJudge(outcome.stderr) + calls };
  },
} satisfies Runtime);
