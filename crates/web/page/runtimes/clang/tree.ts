// The syntax tree of a C or C++ program. A macro can mislead the parser, which never fails.

import type { parser } from "@lezer/cpp";

export type Parser = typeof parser;
export type Node = ReturnType<Parser["parse"]>["topNode"];

/** The node and all that lie in it, in the order of the text. */
export function inside(node: Node, nodes: Node[] = []): Node[] {
  nodes.push(node);
  for (let child = node.firstChild; child; child = child.nextSibling) inside(child, nodes);
  return nodes;
}

/** Whether the node is a name in the place where it is declared. */
export function isDeclared({ name, parent, prevSibling }: Node): boolean {
  if (name !== "Identifier" || !parent) return false;
  // An array's length and a variable's first value lie in its declarator too, after its name.
  if (/^(Init|Array)Declarator$/.test(parent.name)) return !prevSibling;
  return /Declaration$|^(Pointer|Reference|StructuredBinding)Declarator$/.test(parent.name);
}

/** The declaration that holds a declared name, past any stars, brackets and first value. */
export function declarationOf({ parent }: Node): Node | null {
  return parent?.name.endsWith("Declarator") ? declarationOf(parent) : parent;
}
