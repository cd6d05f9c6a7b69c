// Finds a call whose result may depend on the order of its arguments, which GCC evaluates from right to
// left and clang from left to right. That is so when one argument changes a variable that another uses.
//
// Variables are told apart only by their names, so this finds some calls whose order does not matter.

import { bareCode } from "./code";
import { inside, type Node } from "./tree";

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
const VARIABLE = /^(Identifier|SubscriptExpression|FieldExpression)$/;

/** The place of the first such call. */
export function orderedCall(text: string, root: Node): number | undefined {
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
      if (declared.some((it) => isReferenceParameter(it) && changed.includes(textOf(it))))
        effects.changed.push(...namesIn(list));
    }
    return effects;
  }

  return nodes.find((list) => {
    if (list.name !== "ArgumentList") return false;
    const callee = textOf(list.prevSibling);
    const isLate = BY_REFERENCE.test(callee) && !functions.has(callee);
    const parts = list
      .getChildren("Expression")
      .filter((it) => !(isLate && VARIABLE.test(it.name)));
    const all = parts.length > 1 ? parts.map((part) => effectsOf(part, new Set())) : [];
    return all.some((one) =>
      all.some((other) => other !== one && one.changed.some((name) => other.used.includes(name))),
    );
  })?.from;
}

function isDeclared({ name, parent, prevSibling }: Node): boolean {
  if (name !== "Identifier" || !parent) return false;
  // An array's length and a variable's first value lie in its declarator too, after its name.
  if (/^(Init|Array)Declarator$/.test(parent.name)) return !prevSibling;
  return /Declaration$|^(Pointer|Reference|StructuredBinding)Declarator$/.test(parent.name);
}

function isReferenceParameter({ parent }: Node): boolean {
  let node = parent;
  while (node?.name.endsWith("Declarator")) node = node.parent;
  return node !== parent && node?.name === "ParameterDeclaration";
}
