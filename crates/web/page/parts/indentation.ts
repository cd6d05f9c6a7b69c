// New lines are indented as the program's own are: by tabs, or by however many spaces it uses.

import { indentUnit } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";

const USUAL_UNIT = "    ";
const LINES_TO_READ = 500;
const OPENS_A_BLOCK = /[:{[(]\s*(#.*|\/\/.*)?$/;

function indentOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}

/** What is most often added after a line that opens a block. */
function unitOf({ doc }: EditorState): string {
  const counts = new Map<string, number>();
  let before = "";
  for (const line of doc.iterLines(1, Math.min(doc.lines, LINES_TO_READ) + 1)) {
    if (!line.trim()) continue;
    const isWithin = OPENS_A_BLOCK.test(before) && line.startsWith(indentOf(before));
    const added = indentOf(line).slice(indentOf(before).length);
    if (isWithin && /^( +|\t+)$/.test(added)) counts.set(added, (counts.get(added) ?? 0) + 1);
    before = line;
  }
  const [commonest] = [...counts].sort(([, a], [, b]) => b - a);
  return commonest?.[0] ?? USUAL_UNIT;
}

/** The editor's own command would work the depth out anew, and so disagree with a program that has its own way. */
function breakLine(view: EditorView): boolean {
  const { state } = view;
  const { from } = state.selection.main;
  const before = state.sliceDoc(state.doc.lineAt(from).from, from);
  const deeper =
    OPENS_A_BLOCK.test(before) && !/^\s*(#|\/\/)/.test(before) ? state.facet(indentUnit) : "";
  const insertion = state.replaceSelection(`\n${indentOf(before)}${deeper}`);
  view.dispatch(insertion, { scrollIntoView: true, userEvent: "input" });
  return true;
}

export const ownIndentation: Extension = [
  indentUnit.compute(["doc"], unitOf),
  keymap.of([{ key: "Enter", run: breakLine, shift: breakLine }]),
];
