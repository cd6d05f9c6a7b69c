// CodeMirror, with lines that can be marked. Tab is left to the browser, so the keyboard can leave.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import {
  Compartment,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
} from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

interface EditorProps {
  label: string;
  hint: string;
  text: string;
  /** From 1. The first is scrolled into view. */
  marked: number[];
  syntax?: () => Promise<Extension>;
  onChange(text: string): void;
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

function create(parent: HTMLElement, latest: { current: EditorProps }): EditorView {
  const run = (): boolean => {
    latest.current.onRun?.();
    return true;
  };
  const extensions = [
    lineNumbers(),
    history(),
    indentOnInput(),
    indentUnit.of("    "),
    bracketMatching(),
    syntaxHighlighting(classHighlighter),
    keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap]),
    marks,
    words.of([]),
    syntaxes.of([]),
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      const isOurs = transactions.some((it) => it.isUserEvent("replace"));
      if (docChanged && !isOurs) latest.current.onChange(state.doc.toString());
    }),
    EditorView.domEventHandlers({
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
  const { label, hint, text, marked, syntax } = props;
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
    const named = EditorView.contentAttributes.of({ "aria-label": label });
    view.current.dispatch({ effects: words.reconfigure([named, placeholder(hint)]) });
  }, [label, hint]);

  useEffect(() => {
    syntax?.().then((extension) => {
      if (latest.current.syntax === syntax)
        view.current.dispatch({ effects: syntaxes.reconfigure(extension) });
    });
  }, [syntax]);

  useLayoutEffect(() => {
    const { doc } = view.current.state;
    const starts = marked.map((line) => doc.line(Math.min(line, doc.lines)).from);
    const lines = starts.map((start) => Decoration.line({ class: "marked" }).range(start));
    view.current.dispatch({ effects: setMarks.of(Decoration.set(lines, true)) });
    if (starts[0] === undefined) return;
    // CodeMirror's own scrolling would move the whole page too.
    const { scrollDOM } = view.current;
    scrollDOM.scrollTop = view.current.lineBlockAt(starts[0]).top - scrollDOM.clientHeight / 2;
  }, [marked.join()]);

  return <div class="editor" ref={frame} />;
}
