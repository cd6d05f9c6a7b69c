// Looks at the text of a C or C++ program.

/** The text with its comments and literals blanked out. Everything else keeps its place. */
export function bareCode(text: string): string {
  const ignored = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
  return text.replace(ignored, (found) => found.replace(/[^\n]/g, " "));
}

/** Replaces what a pattern finds outside comments, literals and includes. Lines keep their numbers. */
export function replaceInCode(text: string, pattern: RegExp, replacement: string): string {
  const code = bareCode(text).replace(/^[ \t]*#[ \t]*include.*/gm, (line) =>
    " ".repeat(line.length),
  );
  let result = text;
  for (const { 0: found, index } of [...code.matchAll(pattern)].reverse()) {
    const replaced = replacement.replace("$&", found);
    result = result.slice(0, index) + replaced + result.slice(index + found.length);
  }
  return result;
}

export function lineAt(text: string, index: number): number {
  return text.slice(0, index).split("\n").length;
}

export function includedHeaders(text: string): string[] {
  const directives = text.matchAll(/^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)/gm);
  return [...directives].map((directive) => directive[1] ?? "");
}

export function includesEverything(text: string): boolean {
  return includedHeaders(text).includes("bits/stdc++.h");
}

export interface Complaint {
  /** In the program's own file. */
  line?: number;
  column?: number;
  words: string;
}

/** The name that an error calls unknown, if it is such an error. */
export function unknownName(words: string): string | undefined {
  const unknown =
    /^(?:use of undeclared identifier|unknown type name|no (?:member|template) named) '(\w+)'/;
  return unknown.exec(words)?.[1];
}

/** The errors or the warnings among a compiler's messages. */
export function complaints(messages: string, kind: "error" | "warning"): Complaint[] {
  const pattern = new RegExp(`^(?:main\\.\\w+:(\\d+):(\\d+)|\\S+): (?:fatal )?${kind}: (.*)`, "gm");
  return [...messages.matchAll(pattern)].map(([, line, column, words = ""]) => ({
    line: line ? Number(line) : undefined,
    column: column ? Number(column) : undefined,
    words,
  }));
}
