// The languages that can be chosen, and the examples in each.

import type { Extension } from "@codemirror/state";
import { Sandbox } from "../runtimes/sandbox";

export interface Language {
  title: string;
  /** The first is that of `main`, the file as which the code runs. */
  extensions: string[];
  syntax(): Promise<Extension>;
  /** Java has none. */
  runtime?: { pack?: "clang" | "python"; sandbox: Sandbox };
}

const clang = {
  pack: "clang",
  sandbox: new Sandbox(
    () => new Worker(new URL("../runtimes/clang/worker.ts", import.meta.url), { type: "module" }),
  ),
} as const;
const cSyntax = async (): Promise<Extension> => (await import("@codemirror/lang-cpp")).cpp();

const TABLE = {
  python: {
    title: "Python",
    extensions: ["py"],
    syntax: async () => (await import("@codemirror/lang-python")).python(),
    runtime: {
      pack: "python",
      sandbox: new Sandbox(
        () =>
          new Worker(new URL("../runtimes/python/worker.ts", import.meta.url), { type: "module" }),
      ),
    },
  },
  cpp: { title: "C++", extensions: ["cpp", "cc", "cxx"], syntax: cSyntax, runtime: clang },
  c: { title: "C", extensions: ["c"], syntax: cSyntax, runtime: clang },
  javascript: {
    title: "JavaScript",
    extensions: ["js", "mjs", "cjs"],
    syntax: async () => (await import("@codemirror/lang-javascript")).javascript(),
    runtime: {
      sandbox: new Sandbox(
        () =>
          new Worker(new URL("../runtimes/javascript/worker.ts", import.meta.url), {
            type: "module",
          }),
      ),
    },
  },
  java: {
    title: "Java",
    extensions: ["java"],
    syntax: async () => (await import("@codemirror/lang-java")).java(),
  },
} satisfies Record<string, Language>;

export type LanguageName = keyof typeof TABLE;
export const LANGUAGES: Record<LanguageName, Language> = TABLE;
export const LANGUAGE_NAMES = Object.keys(TABLE) as LanguageName[];

export function languageOf(fileName: string): LanguageName | undefined {
  const extension = fileName.toLowerCase().split(".").at(-1) ?? "";
  return LANGUAGE_NAMES.find((name) => LANGUAGES[name].extensions.includes(extension));
}

/** What only a program in that language has. C++ comes before C, whose sign it shares. */
const SIGNS: [LanguageName, RegExp][] = [
  ["java", /^\s*import\s+java\.|\bstatic\s+void\s+main\s*\(\s*String/m],
  ["cpp", /^\s*#\s*include\s*<(bits\/.*|\w+)>|^\s*using\s+namespace\s+std\b/m],
  ["c", /^\s*#\s*include\s*<\w+\.h>/m],
  ["javascript", /\brequire\s*\(\s*["'`]|^\s*console\.log\s*\(/m],
  ["python", /^(def \w+\(.*:|import sys|from \w+ import .*)\s*$|\bmap\(int,/m],
];

/** The language that a text looks like, unless it may well be the chosen one. */
export function likelierLanguage(text: string, chosen: LanguageName): LanguageName | undefined {
  const likely = SIGNS.find(([, sign]) => sign.test(text))?.[0];
  return likely === chosen || (likely === "c" && chosen === "cpp") ? undefined : likely;
}

const EXAMPLES = import.meta.glob<string>("../../../../docs/examples/*/wrong.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** A wrong program for the puzzle: in that language if there is one, or else one that loads quickly. */
export function example(puzzle: string, wanted: LanguageName): [LanguageName, string] {
  for (const name of [wanted, "python", "javascript"] as const) {
    const text =
      EXAMPLES[`../../../../docs/examples/${puzzle}/wrong.${LANGUAGES[name].extensions[0]}`];
    if (text) return [name, text];
  }
  throw new Error(`${puzzle} has no example`);
}
