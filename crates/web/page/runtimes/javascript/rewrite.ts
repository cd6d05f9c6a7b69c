// Makes a script that can be stopped: every loop counts its rounds. A browser does not tell how much
// memory a script has, so the script also reports how long its queues get. Lines keep their numbers.

import { type ImportDeclaration, type Node, type Program, parse } from "acorn";
import { simple } from "acorn-walk";
import MagicString from "magic-string";

/** The names that Node gives a script. */
const OF_SCRIPTS = ["require", "module", "exports", "__dirname", "__filename"];
/** A module is strict, and lacks those names. */
const MODULE_START =
  'async function(){"use strict";const __require=globalThis.require;' +
  `for(const name of${JSON.stringify(OF_SCRIPTS)})delete globalThis[name];`;

/** Throws a `SyntaxError`, with `loc`. The result sets `__program` to a function of `__tick`. */
export function rewrite(text: string): string {
  const tree = parsed(text);
  const script = new MagicString(text.replace(/^#!/, "//"));
  const count = ({ body }: { body: Node }): void => {
    script.appendLeft(body.start, "{if(--__rounds<0)__rounds=__tick(__longest);");
    script.appendLeft(body.end, "}");
  };
  const measure = ({ start, end }: Node): void => {
    script.prependRight(start, "__length(");
    script.appendLeft(end, ")");
  };
  const replace = (start: number, end: number, code: string): void => {
    const lineBreaks = text.slice(start, end).replace(/[^\n]/g, "");
    script.update(start, end, code + lineBreaks);
  };
  simple(tree, {
    // A queue grows by `queue.push(cell)`, which gives its length, or by `queue[tail++] = cell`.
    ExpressionStatement({ expression }) {
      const called = expression.type === "CallExpression" ? expression.callee : undefined;
      const method = called?.type === "MemberExpression" ? called.property : undefined;
      if (method?.type === "Identifier" && method.name === "push") measure(expression);
    },
    AssignmentExpression({ left }) {
      if (left.type === "MemberExpression" && left.property.type === "UpdateExpression") {
        measure(left.property);
      }
    },
    ForStatement: count,
    ForInStatement: count,
    ForOfStatement: count,
    WhileStatement: count,
    DoWhileStatement: count,
    ImportDeclaration: (node) => replace(node.start, node.end, asRequire(node)),
    // Nobody imports the program, so only what an export declares or computes matters.
    ExportNamedDeclaration: ({ start, end, declaration }) =>
      replace(start, declaration?.start ?? end, ";"),
    ExportDefaultDeclaration({ start, declaration }) {
      const hasName = "id" in declaration && declaration.id;
      const end = text.indexOf("default", start) + "default".length;
      replace(start, end, hasName ? ";" : ";void ");
    },
  });
  const start = tree.sourceType === "module" ? MODULE_START : "function(){";
  const counters =
    "let __rounds=0,__longest=0;const __length=n=>{if(typeof n=='number'&&n>__longest)__longest=n;return n};";
  return `__program=function(__tick){${counters}return(${start}${script}\n}).call({})}`;
}

/** Node, too, takes a file as a module only if it cannot be a script. */
function parsed(text: string): Program {
  try {
    const script = parse(text, { ecmaVersion: "latest", sourceType: "commonjs" });
    if (!script.body.some(redeclares)) return script;
  } catch (error) {
    if (!/\b(import|export|await)\b/.test(text)) throw error;
  }
  return parse(text, { ecmaVersion: "latest", sourceType: "module" });
}

function redeclares(statement: Program["body"][number]): boolean {
  if (statement.type !== "VariableDeclaration" || statement.kind === "var") return false;
  return statement.declarations.some(({ id }) => "name" in id && OF_SCRIPTS.includes(id.name));
}

function asRequire({ specifiers, source }: ImportDeclaration): string {
  const bindings = specifiers.map((it) => {
    const imported = it.type === "ImportSpecifier" ? it.imported : undefined;
    const key = imported && JSON.stringify("name" in imported ? imported.name : imported.value);
    return `const ${it.local.name}=__require(${source.raw})${key ? `[${key}]` : ""};`;
  });
  return bindings.join("") || ";";
}
