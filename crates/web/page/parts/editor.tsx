// CodeMirror, with lines that can be marked. Tab is left to the browser, so the keyboard can leave.

import { defaultKeymap, history, historyKeymap, selectAll } from "@codemirror/commands";
import { bracketMatching, syntaxHighlighting } from "@codemirror/language";
import {
  Compartment,
  EditorState,
  type Extension,
  type Line,
  type Range,
  StateEffect,
  StateField,
} from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  type KeyBinding,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { ownIndentation } from "./indentation";

interface EditorProps {
  label: string;
  hint: string;
  text: string;
  /** Whether these pasted lines take the place of the whole text, wherever the cursor is. */
  isReplacedBy(pasted: string): boolean;
  /** From 1. The first is scrolled into view. */
  marked: number[];
  /** A character of the first marked line, from 1. */
  markedColumn?: number;
  syntax?: () => Promise<Extension>;
  /** Takes the place of the editor's own undo and redo. */
  history?: { undo(): void; redo(): void };
  /** `isNew` says that little or nothing is left of the text before. */
  onChange(text: string, isNew: boolean): void;
  onFile(file: File): void;
  onRun?(): void;
}

const setMarks = StateEffect.define<DecorationSet>();
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (set, change) =>
    change.effects.find((it) => it.is(setMarks))?.value ?? set.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});
const [words, syntaxes] = [new Compartment(), new Compartment()];

/** A column counts characters, and the editor counts some of those twice. */
function markOf({ from, text }: Line, column?: number): Range<Decoration>[] {
  if (!column) return [];
  const characters = [...text];
  const start = from + characters.slice(0, column - 1).join("").length;
  const length = characters[column - 1]?.length;
  return length ? [Decoration.mark({ class: "faulty" }).range(start, start + length)] : [];
}

function create(parent: HTMLElement, latest: { current: EditorProps }): EditorView {
  const bind = (key: string, work: () => void): KeyBinding => ({
    key,
    run() {
      work();
      return true;
    },
  });
  const given = latest.current.history;
  const undoing = given
    ? keymap.of([
        bind("Mod-z", () => given.undo()),
        ...["Mod-y", "Mod-Shift-z"].map((key) => bind(key, () => given.redo())),
      ])
    : [history(), keymap.of(historyKeymap)];
  const extensions = [
    lineNumbers(),
    undoing,
    ownIndentation,
    bracketMatching(),
    syntaxHighlighting(classHighlighter),
    keymap.of([bind("Mod-Enter", () => latest.current.onRun?.()), ...defaultKeymap]),
    marks,
    words.of([]),
    syntaxes.of([]),
    EditorView.updateListener.of(({ changes, docChanged, startState, state, transactions }) => {
      if (!docChanged || transactions.some((it) => it.isUserEvent("replace"))) return;
      let removed = 0;
      changes.iterChangedRanges((from, to) => {
        removed += to - from;
      });
      // Deleting or pasting over most of a text counts too, since a selection often misses a line.
      latest.current.onChange(
        state.doc.toString(),
        removed > Math.max(1, startState.doc.length / 2),
      );
    }),
    EditorView.domEventHandlers({
      paste(event, view) {
        const pasted = event.clipboardData?.getData("text/plain") ?? "";
        if (pasted.trim().includes("\n") && latest.current.isReplacedBy(pasted)) selectAll(view);
      },
      drop(event) {
        const file = event.dataTransfer?.files[0];
        if (file) latest.current.onFile(file);
        return file !== undefined;
      },
    }),
  ];
  return new EditorView({
    parent,
    state: EditorState.create({ doc: latest.current.text, extensions }),
  });
}

export function Editor(props: EditorProps): JSX.Element {
  const { label, hint, text, marked, markedColumn, syntax } = props;
  const [frame, latest] = [useRef<HTMLDivElement>(null), useRef(props)];
  const view = useRef(undefined as unknown as EditorView);
  latest.current = props;

  useLayoutEffect(() => {
    view.current = create(frame.current as HTMLElement, latest);
    return () => view.current.destroy();
  }, []);

  useLayoutEffect(() => {
    const { doc } = view.current.state;
    if (doc.toString() === text) return;
    view.current.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      userEvent: "replace",
    });
  }, [text]);

  useLayoutEffect(() => {
    const named = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    view.current.dispatch({ effects: words.reconfigure([named, placeholder(hint)]) });
  }, [label, hint]);

  useEffect(() => {
    const colour = (extension: Extension): void => {
      if (latest.current.syntax === syntax)
        view.current.dispatch({ effects: syntaxes.reconfigure(extension) });
    };
    // If the download fails, the code only goes without its colours.
    syntax?.().then(colour, () => colour([]));
  }, [syntax]);

  useLayoutEffect(() => {
    const { doc } = view.current.state;
    const starts = marked.map((line) => doc.line(Math.min(line, doc.lines)).from);
    const lines = starts.map((start) => Decoration.line({ class: "marked" }).range(start));
    const character = starts[0] === undefined ? [] : markOf(doc.lineAt(starts[0]), markedColumn);
    view.current.dispatch({ effects: setMarks.of(Decoration.set([...lines, ...character], true)) });
    if (starts[0] === undefined) return;
    // CodeMirror's own scrolling would move the whole page too.
    const { scrollDOM, defaultCharacterWidth } = view.current;
    const { top, bottom } = view.current.lineBlockAt(starts[0]);
    const left = (markedColumn ?? 1) * defaultCharacterWidth;
    if (top < scrollDOM.scrollTop || bottom > scrollDOM.scrollTop + scrollDOM.clientHeight) {
      scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
    }
    if (!view.current.hasFocus || left > scrollDOM.scrollLeft + scrollDOM.clientWidth) {
      scrollDOM.scrollLeft = left - scrollDOM.clientWidth / 2;
    }
  }, [marked.join(), markedColumn, marked.length > 0 && text]);

  return <div class="editor" ref={frame} />;
}
