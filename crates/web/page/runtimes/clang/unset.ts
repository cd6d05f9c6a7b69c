// Finds a local number that is read before it has a value, such as `int best; … best = max(best, x);`.
//
// Clang does not warn of that inside a loop, and the runs may not show it: the value that the variable
// happens to have here can be harmless where the judge's is not.

import { inside, type Node } from "./tree";

/** The first such variable, and the place of its use. */
export function unsetVariable(text: string, root: Node): [name: string, index: number] | undefined {
  const textOf = (node?: Node | null): string => (node ? text.slice(node.from, node.to) : "");
  const uses = (within: Node, variable: Node): Node[] =>
    inside(within).filter(
      (it) =>
        it.name === "Identifier" && it.from > variable.from && textOf(it) === textOf(variable),
    );
  const isRead = (use: Node): boolean => {
    const parent = use.parent as Node;
    if (parent.name === "ArgumentList") return /\b(max|min)$/i.test(textOf(parent.prevSibling));
    if (parent.name === "BinaryExpression") return textOf(use.prevSibling) !== ">>";
    if (parent.name !== "AssignmentExpression") return parent.name === "UpdateExpression";
    return parent.getChild("UpdateOp") !== null || uses(parent, use).length > 0;
  };

  for (const node of inside(root)) {
    const block = node.parent;
    if (node.name !== "Declaration" || block?.name !== "CompoundStatement") continue;
    if (!/^(int|long|short|unsigned|bool|double|ll)\b/.test(textOf(node))) continue;
    for (const variable of node.getChildren("Identifier")) {
      const [first] = uses(block, variable);
      if (first && isRead(first)) return [textOf(first), first.from];
    }
  }
  return undefined;
}
