// Finds a global variable whose name a header of the judge's has taken, such as `bool select[9];`.
//
// The judge's headers bring in much of POSIX, and this page's bring in less, so such a program may build here.

import type { Doubt } from "../../../generated/engine";
import { includedHeaders, lineAt } from "./code";
import gccTaken from "./gcc-taken.json";
import { inside, isDeclared, type Node } from "./tree";

export function takenName(text: string, root: Node): Doubt | undefined {
  const included = includedHeaders(text);
  const taken = Object.entries(gccTaken)
    .filter(([, headers]) => headers.split(" ").some((header) => included.includes(header)))
    .flatMap(([names]) => names.split(" "));
  for (const node of root.getChildren("Declaration").flatMap((it) => inside(it))) {
    const name = text.slice(node.from, node.to);
    if (isDeclared(node) && isGlobal(node) && taken.includes(name))
      return { reason: "taken-name", what: name, line: lineAt(text, node.from) };
  }
  return undefined;
}

/** A declaration at the top may also hold parameters, and a lambda with variables of its own. */
function isGlobal({ parent }: Node): boolean {
  return !parent || (!/^(ParameterList|CompoundStatement)$/.test(parent.name) && isGlobal(parent));
}
