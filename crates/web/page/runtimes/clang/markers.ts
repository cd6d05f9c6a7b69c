// Makes a program report its own lines, for a browser whose stack does not show where WebAssembly was.
//
// Each function tells the page when it is entered and left, and each statement and condition tells its
// line. `watch.h` declares the three calls. Lines keep their numbers.

import { bareCode, lineAt } from "./code";
import type { Node } from "./tree";

const FRAME = "int __frame __attribute__((cleanup(__page_leave))) = __page_enter();";

/** A macro can mislead the parser, and the result then does not compile. */
export function marked(text: string, root: Node): string {
  const [code, insertions] = [bareCode(text), [] as [index: number, text: string][]];
  const at = (index: number): string => `__page_at(${lineAt(text, index)})`;
  root.toTree().iterate({
    enter({ name, from, to, node }) {
      const parent = node.parent?.name ?? "";
      if (name === "FunctionDefinition" && node.getChild("constexpr")) return false;
      if (name === "CompoundStatement" && /FunctionDefinition|LambdaExpression/.test(parent)) {
        insertions.push([from + 1, FRAME]);
      } else if (name === "Declaration" && parent === "CompoundStatement") {
        insertions.push([from, `${at(from)};`]);
      } else if (
        name === "ConditionClause" ||
        (name === "ParenthesizedExpression" && parent === "DoStatement")
      ) {
        if (!node.getChild("Declaration")) insertions.push([from + 1, `${at(from)},`]);
      } else if (
        /^((Expression|Return|For)Statement|ForRangeLoop)$/.test(name) &&
        parent !== "Program"
      ) {
        insertions.push([from, `{${at(from)};`], [to, "}"]);
        const condition = name === "ForStatement" ? code.indexOf(";", from) + 1 : 0;
        if (condition > 0 && !/^\s*;/.test(code.slice(condition)))
          insertions.push([condition, `${at(condition)},`]);
      }
      return true;
    },
  });
  // The sort is stable, so the end of one statement stays before the start of the next.
  insertions.sort(([a], [b]) => a - b);
  return insertions.reduceRight(
    (rest, [index, added]) => rest.slice(0, index) + added + rest.slice(index),
    text,
  );
}
