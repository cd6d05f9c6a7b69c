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
