// Finds an expression whose result may depend on the order of its parts. That is so when one part changes a
// variable that another uses, in a place where the two compilers choose differently:
//
//                        GCC            clang
//     f(a(), b())        b first        a first
//     x + f()            f first        x first
//     list[i] = f()      i first        f first
//
// Variables are told apart only by their names, so this finds some expressions whose order does not matter.

import { bareCode } from "./code";
import { declarationOf, inside, isDeclared, type Node } from "./tree";

interface Effects {
  used: string[];
  changed: string[];
}

/** Whatever reads the input or prints counts as changing one variable. */
const STREAMS = /^(cin|cout|scanf|printf|getchar|putchar|f?gets|f?getc|puts)$/;
/** The library's functions that change their first argument, and its methods that change their object. */
const CHANGING =
  /(^|::)(memset|memcpy|fill|swap|sort)$|[.>](push|pop|emplace|insert|erase|clear|assign)\w*$/;
/** These take references, and so read a variable only after all their arguments are evaluated. */
const BY_REFERENCE = /^(std::)?(max|min)$/i;
/** The language itself says which operand of these comes first. */
const SEQUENCED = /^(&&|\|\||and|or|<<|>>)$/;
const VARIABLE = /^(Identifier|SubscriptExpression|FieldExpression)$/;

/** The place of the first such expression. */
export function dependsOnOrder(text: string, root: Node): number | undefined {
  const [nodes, code] = [inside(root), bareCode(text)];
  const textOf = (node?: Node | null): string => (node ? code.slice(node.from, node.to) : "");
  const namesIn = (node?: Node | null): string[] => textOf(node).match(/[a-z_]\w*/gi) ?? [];
  const functions = new Map<string | undefined, Node>();
  for (const node of nodes) {
    const head = node.name === "FunctionDefinition" && node.getChild("FunctionDeclarator");
    if (head) functions.set(namesIn(head)[0], node);
    if (node.name === "LambdaExpression") functions.set(namesIn(node.parent)[0], node);
  }

  /** `entered` holds the functions that have been followed, so that recursion ends. */
  function effectsOf(part: Node, entered: Set<Node>): Effects {
    const effects: Effects = { used: namesIn(part), changed: [] };
    if (effects.used.some((name) => STREAMS.test(name))) {
      for (const names of Object.values(effects)) names.push("the streams");
    }
    for (const node of inside(part)) {
      if (/^(Assignment|Update)Expression$/.test(node.name))
        effects.changed.push(...namesIn(node).slice(0, 1));
      if (node.name !== "CallExpression") continue;
      const [callee, list] = [node.firstChild, node.lastChild];
      const own = functions.get(namesIn(callee).at(-1));
      if (!own && CHANGING.test(textOf(callee)))
        effects.changed.push(
          ...namesIn(callee?.name === "FieldExpression" ? callee : list).slice(0, 1),
        );
      if (!own || entered.has(own)) continue;

      const { used, changed } = effectsOf(own, entered.add(own));
      const declared = inside(own).filter(isDeclared);
      const isShared = (name: string): boolean => !declared.some((it) => textOf(it) === name);
      effects.used.push(...used.filter(isShared));
      effects.changed.push(...changed.filter(isShared));
      const given = list?.getChildren("Expression") ?? [];
      for (const variable of declared.filter((it) => changed.includes(textOf(it)))) {
        const position = positionAsReference(variable);
        if (position !== undefined) effects.changed.push(...namesIn(given[position]).slice(0, 1));
      }
    }
    return effects;
  }

  /** The parts of an expression that the compilers may take in different orders. */
  function freeParts(node: Node): Node[] {
    const operands = node.getChildren("Expression");
    if (node.name === "ArgumentList") {
      const callee = textOf(node.prevSibling);
      const isLate = BY_REFERENCE.test(callee) && !functions.has(callee);
      return operands.filter((it) => !(isLate && VARIABLE.test(it.name)));
    }
    const [left, right] = operands;
    if (!left || !right || !inside(right).some((it) => it.name === "CallExpression")) return [];
    if (node.name === "AssignmentExpression") return [...indexesOf(left), right];
    // Both compilers take two calls, or an element of an array and a call, from left to right.
    const isFree = left.name === "Identifier" && !SEQUENCED.test(textOf(left.nextSibling));
    return node.name === "BinaryExpression" && isFree ? operands : [];
  }

  return nodes.find((node) => {
    const parts = freeParts(node);
    const all = parts.length > 1 ? parts.map((part) => effectsOf(part, new Set())) : [];
    return all.some((one) =>
      all.some((other) => other !== one && one.changed.some((name) => other.used.includes(name))),
    );
  })?.from;
}

function indexesOf(node: Node): Node[] {
  const [array, index] = node.name === "SubscriptExpression" ? node.getChildren("Expression") : [];
  return array && index ? [...indexesOf(array), index] : [];
}

/** Which parameter a name is, if the function can change the caller's variable through it. */
function positionAsReference(variable: Node): number | undefined {
  const node = declarationOf(variable);
  if (!variable.parent?.name.endsWith("Declarator") || node?.name !== "ParameterDeclaration")
    return undefined;
  const { from } = node;
  return node.parent?.getChildren("ParameterDeclaration").findIndex((it) => it.from === from);
}
