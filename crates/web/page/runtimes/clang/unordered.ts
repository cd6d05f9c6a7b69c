// Finds a walk through an `unordered_map` or an `unordered_set`, which each library keeps in its own order.

import { bareCode } from "./code";
import { declarationOf, inside, isDeclared, type Node } from "./tree";

/** The place of the first such walk. A container whose type has an alias goes unseen. */
export function walkOfUnordered(text: string, root: Node): number | undefined {
  const code = bareCode(text);
  const isUnordered = (variable: Node): boolean =>
    /\bunordered_/.test(code.slice(declarationOf(variable)?.from, variable.from));
  const names = inside(root)
    .filter((node) => isDeclared(node) && isUnordered(node))
    .map(({ from, to }) => code.slice(from, to));
  if (names.length === 0) return undefined;
  const container = String.raw`\b(${names.join("|")})(\[[^;)]*\])?`;
  return new RegExp(String.raw`:\s*${container}\s*\)|${container}\.c?begin\b`).exec(code)?.index;
}
