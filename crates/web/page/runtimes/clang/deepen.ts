// Lets a program recurse as deep as its memory allows, where a browser's stack holds only some thousand calls.
//
// Each function that can recurse is put behind a guard, which counts the depth. After some hundred calls the
// guard hands the next one to the page. The page has Binaryen's Asyncify move all calls that are under way
// into memory, makes that one call on the empty stack, and then moves them back. This needs nothing of a
// browser, unlike stack switching, but it slows a program down. So it is done only after an overflow.

import { type Binaryen, type FunctionInfo, type Module, ownFunctions } from "./binaryen";

const CALLS_AT_A_TIME = 400;
/** The names of the counter, and of the module from which the guards import. */
const DEPTH = "page.depth";
const DEEPER = "deeper";
/** Stands for all functions that can be called through a pointer. */
const ANY_POINTER = "*";
/** Where Asyncify puts the calls: at the far end of the stack, above the zone of null pointers. */
const SCRATCH = { header: 0x10000, start: 0x10008, end: 0x200000 };

export function deepen(tool: Binaryen, module: Module): void {
  const recursive = recursiveFunctions(tool, module);
  module.addGlobal(DEPTH, tool.i32, true, module.i32.const(0));
  module.addGlobalExport(DEPTH, DEPTH);
  for (const info of recursive) guard(tool, module, info);
  tool.setPassArgument("asyncify-imports", `${DEEPER}.*`);
  module.runPasses(["asyncify"]);
}

function recursiveFunctions(tool: Binaryen, module: Module): FunctionInfo[] {
  const functions = ownFunctions(tool, module);
  const callees = new Map<string, string[]>();
  for (const { name, body } of functions) {
    const calls = tool.emitText(body).matchAll(/\(call(?:_indirect| \$([^\s)]+))/g);
    callees.set(name, [...new Set([...calls].map(([, callee]) => callee ?? ANY_POINTER))]);
  }
  if (module.getNumElementSegments() > 0) {
    const table = tool.getElementSegmentInfo(module.getElementSegmentByIndex(0));
    callees.set(ANY_POINTER, table.data);
  }
  return functions.filter(({ name }) => {
    const reached = new Set(callees.get(name));
    for (const caller of reached) {
      for (const callee of callees.get(caller) ?? []) reached.add(callee);
    }
    return reached.has(name);
  });
}

/** The guard takes the function's name, so that every call goes to it. */
function guard(tool: Binaryen, module: Module, info: FunctionInfo): void {
  const { name, params, results, vars, body } = info;
  const { i32, global, local } = module;
  const unguarded = `unguarded.${name}`;
  const handOver = `hand-over.${name}`;
  module.addFunction(unguarded, params, results, vars, body);
  module.addFunctionExport(unguarded, unguarded);
  module.addFunctionImport(handOver, DEEPER, unguarded, params, results);
  module.removeFunction(name);

  const types = tool.expandType(params);
  const call = (callee: string): number => {
    const values = types.map((type, index) => local.get(index, type));
    return module.call(callee, values, results);
  };
  const depth = (): number => global.get(DEPTH, tool.i32);
  const count = (step: number): number => global.set(DEPTH, i32.add(depth(), i32.const(step)));
  const isFull = i32.gt_s(depth(), i32.const(CALLS_AT_A_TIME));
  const either = module.if(isFull, call(handOver), call(unguarded));
  const hasResult = results !== tool.none;
  const steps = hasResult
    ? [count(1), local.set(types.length, either), count(-1), local.get(types.length, results)]
    : [count(1), either, count(-1)];
  const locals = hasResult ? [results] : [];
  module.addFunction(name, params, results, locals, module.block(null, steps, results));
}

type Call = () => unknown;

interface Exports {
  memory: WebAssembly.Memory;
  [DEPTH]: WebAssembly.Global;
  asyncify_start_unwind(header: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(header: number): void;
  asyncify_stop_rewind(): void;
}

/** The page's side of the guards, for one run. */
export class DeepStack {
  /** The parts of the stack that wait for a deeper call: how each began, and what Asyncify made of it. */
  readonly #waiting: { call: Call; saved: Uint8Array }[] = [];
  #exports = {} as Exports;
  #handedOver?: Call;
  #returned?: { value: unknown };

  /** About how many calls are waiting. */
  get depth(): number {
    return this.#waiting.length * CALLS_AT_A_TIME;
  }

  /** A module that was not deepened asks for none of these. */
  get imports(): WebAssembly.Imports {
    const get =
      (_: object, name: string) =>
      (...values: unknown[]): unknown =>
        this.#handOver(name, values);
    return { [DEEPER]: new Proxy({}, { get }) };
  }

  run(exports: WebAssembly.Exports, start: Call): void {
    this.#exports = exports as unknown as Exports;
    let call = start;
    for (;;) {
      const value = call();
      if (this.#handedOver) {
        this.#waiting.push({ call, saved: this.#save() });
        call = this.#handedOver;
        this.#handedOver = undefined;
        continue;
      }
      const caller = this.#waiting.pop();
      if (!caller) return;
      this.#restore(caller.saved);
      this.#returned = { value };
      call = caller.call;
    }
  }

  /** Runs twice for each call: when the stack is about to be saved, and when it has been restored. */
  #handOver(name: string, values: unknown[]): unknown {
    const returned = this.#returned;
    if (returned) {
      this.#returned = undefined;
      this.#exports.asyncify_stop_rewind();
      return returned.value;
    }
    const callee = Reflect.get(this.#exports, name);
    this.#handedOver = () => callee(...values);
    this.#header().set([SCRATCH.start, SCRATCH.end]);
    this.#exports.asyncify_start_unwind(SCRATCH.header);
    // This result is not used, but it must convert to every type of number.
    return false;
  }

  #save(): Uint8Array {
    this.#exports.asyncify_stop_unwind();
    this.#exports[DEPTH].value = 0;
    return new Uint8Array(this.#exports.memory.buffer).slice(SCRATCH.start, this.#header()[0]);
  }

  #restore(saved: Uint8Array): void {
    new Uint8Array(this.#exports.memory.buffer).set(saved, SCRATCH.start);
    this.#header().set([SCRATCH.start + saved.length, SCRATCH.end]);
    this.#exports[DEPTH].value = CALLS_AT_A_TIME + 1;
    this.#exports.asyncify_start_rewind(SCRATCH.header);
  }

  /** Where the saved calls end, and where their room does. */
  #header(): Uint32Array {
    return new Uint32Array(this.#exports.memory.buffer, SCRATCH.header, 2);
  }
}
