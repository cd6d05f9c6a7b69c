// Makes a module that can be stopped. Every call and every round of a loop uses up some fuel, and whenever
// that runs out, the page looks at the clock and at the memory.

import type binaryen from "binaryen";
import { type Binaryen, type Module, ownFunctions } from "./binaryen";

const FUEL = "page.fuel";
const TICK = "page.tick";
const ROUNDS_A_TICK = 50_000;

export function meter(tool: Binaryen, module: Module): void {
  const { i32, global } = module;
  const functions = ownFunctions(tool, module);
  module.addGlobal(FUEL, tool.i32, true, i32.const(ROUNDS_A_TICK));
  module.addFunctionImport(TICK, "page", "tick", tool.none, tool.none);

  const metered = (body: number): number => {
    const use = global.set(FUEL, i32.sub(global.get(FUEL, tool.i32), i32.const(1)));
    const refill = global.set(FUEL, i32.const(ROUNDS_A_TICK));
    const tick = module.block(null, [refill, module.call(TICK, [], tool.none)]);
    const check = module.if(i32.eqz(global.get(FUEL, tool.i32)), tick);
    return module.block(null, [use, check, body], tool.getExpressionType(body));
  };

  for (const { name, body } of functions) {
    for (const loop of loopsIn(tool, body)) {
      const { body: round } = tool.getExpressionInfo(loop) as binaryen.LoopInfo;
      tool.Loop.setBody(loop, metered(round));
    }
    tool.Function.setBody(module.getFunction(name), metered(body));
  }
}

/** Clang puts a loop only into a block or into another loop. */
function loopsIn(tool: Binaryen, body: number): number[] {
  const loops: number[] = [];
  const statements = [body];
  for (const statement of statements) {
    const id = tool.getExpressionId(statement);
    if (id === tool.BlockId) {
      statements.push(...(tool.getExpressionInfo(statement) as binaryen.BlockInfo).children);
    } else if (id === tool.LoopId) {
      loops.push(statement);
      statements.push((tool.getExpressionInfo(statement) as binaryen.LoopInfo).body);
    }
  }
  return loops;
}
