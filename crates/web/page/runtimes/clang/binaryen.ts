// Binaryen, which changes a module after the compiler has made it. Its code comes in the compiler's pack.

import type binaryen from "binaryen";

export type Module = binaryen.Module;
export type FunctionInfo = binaryen.FunctionInfo;

interface HasBody {
  setBody(owner: number, body: number): void;
}

/** The package has these two, and leaves them out of its types. */
export type Binaryen = typeof binaryen & { Loop: HasBody; Function: HasBody };

/** The functions that a module defines, and does not only import. */
export function ownFunctions(tool: Binaryen, module: Module): FunctionInfo[] {
  const all = Array.from({ length: module.getNumFunctions() }, (_, index) =>
    tool.getFunctionInfo(module.getFunctionByIndex(index)),
  );
  return all.filter(({ body }) => body);
}

export function changed(
  tool: Binaryen,
  program: Uint8Array,
  change: (tool: Binaryen, module: Module) => void,
): Uint8Array<ArrayBuffer> {
  const module = tool.readBinary(program);
  try {
    change(tool, module);
    return module.emitBinary() as Uint8Array<ArrayBuffer>;
  } finally {
    module.dispose();
  }
}
