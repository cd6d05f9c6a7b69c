// Builds a program as the judge's GCC would, as far as clang can.

import type { Built, Doubt, OtherVersion } from "../../../generated/engine";
import { unsupported } from "../../workers/errors";
import { complaints, includesEverything } from "./code";
import { type Compiler, ONLY_ERRORS, PLAIN } from "./compiler";
import { doubtsOfBuilt, doubtsOfMends, gccRefusesToo, lacking, mended } from "./gcc";
import { missingInclude } from "./includes";
import { C_OPTIONS, CPP_OPTIONS, PRECOMPILED } from "./options.js";

/** What a build was made from. */
export interface Source {
  fileName: string;
  text: string;
  command: string[];
}

interface Dialect {
  command: string[];
  /** Whether the program gets only the headers that it asks for, so that the errors are its own. */
  isOwn: boolean;
  otherVersion?: OtherVersion;
  /** Each try takes seconds, so a later one is made only if the first error looks like this. */
  onlyAfter?: RegExp;
}

/** The judge's GCC only warns of these. */
const OLD_C = [
  "implicit-function-declaration",
  "implicit-int",
  "int-conversion",
  "incompatible-pointer-types",
];
const WATCHED = ["-include", "watch.h"];
const NO_MISSING_SEMICOLON = /^(?!expected ';' (after|at end))/;

/**
 * The ways to try, in order. The precompiled library comes first even for a program that includes only
 * a part of it, which is why a clash of names gets a second try.
 */
function dialects(fileName: string, text: string): Dialect[] {
  if (fileName.endsWith(".c")) {
    const options = [...C_OPTIONS, ...WATCHED, ...OLD_C.map((it) => `-Wno-error=${it}`)];
    return [
      { command: ["clang", "-std=gnu11", ...options], isOwn: true },
      { command: ["clang", "-std=gnu2x", ...options], isOwn: true, otherVersion: "C23" },
    ];
  }
  const cpp = (standard: number, more = WATCHED): Dialect => ({
    command: ["clang++", `-std=gnu++${standard}`, ...CPP_OPTIONS, ...more],
    isOwn: true,
  });
  const isOwn = includesEverything(text);
  return [
    { ...cpp(17, ["-include-pch", PRECOMPILED, "-Xclang", "-fno-validate-pch"]), isOwn },
    ...(isOwn ? [] : [cpp(17)]),
    { ...cpp(14), otherVersion: "Cpp14", onlyAfter: /ambiguous|random_shuffle/ },
    { ...cpp(23), otherVersion: "Cpp23", onlyAfter: NO_MISSING_SEMICOLON },
  ];
}

export async function build(
  compiler: Compiler,
  fileName: string,
  original: string,
): Promise<{ built: Built; made?: { source: Source; program: Uint8Array<ArrayBuffer> } }> {
  let [text, ownMessages, firstMessages] = [original, "", ""];
  for (const { command, isOwn, otherVersion, onlyAfter } of dialects(fileName, text)) {
    if (onlyAfter?.test(complaints(ownMessages, "error")[0]?.words ?? "") === false) continue;
    let { program, messages } = await compiler.compile(command, PLAIN, fileName, text);
    const forClang = fileName.endsWith(".c") ? text : mended(text, complaints(messages, "error"));
    if (forClang !== text) {
      text = forClang;
      ({ program, messages } = await compiler.compile(command, PLAIN, fileName, text));
    }
    if (program) {
      const source = { fileName, text, command };
      const doubts = [
        ...doubtsOfMends(original, text),
        ...(await doubtsOf(compiler, source, messages)),
      ];
      // Judges' GCCs have only parts of these versions.
      if (otherVersion?.endsWith("23")) doubts.push({ reason: "new-version" });
      return {
        built: { isBuilt: true, messages, otherVersion, doubts },
        made: { source, program },
      };
    }
    const [error] = complaints(messages, "error");
    const feature = error && !ownMessages && lacking(error);
    if (feature) throw unsupported(`${feature} (${error.words})`);
    firstMessages ||= messages;
    if (isOwn) ownMessages ||= messages;
  }
  const [error] = complaints(ownMessages, "error");
  // An error that goes away with the whole library may be about a name that GCC's headers bring in.
  const isSure = error && firstMessages.includes(error.words) && gccRefusesToo(error, text);
  const doubts = isSure ? [] : [{ reason: "other-compiler" }];
  return { built: { isBuilt: false, messages: ownMessages, errorLine: error?.line, doubts } };
}

async function doubtsOf(
  compiler: Compiler,
  { fileName, text, command }: Source,
  messages: string,
): Promise<Doubt[]> {
  // C may call a function that it never declared, but WebAssembly must know its type.
  const guessed = /function signature mismatch: (\w+)/.exec(messages);
  if (guessed) throw unsupported(`${guessed[1]}(), #include`);
  const errorsOf = async (probe: string): Promise<string> =>
    (await compiler.compile(command, ONLY_ERRORS, fileName, probe)).messages;
  const missing = fileName.endsWith(".c") ? undefined : await missingInclude(text, errorsOf);
  return [...(missing ? [missing] : []), ...doubtsOfBuilt(text, compiler.parse(text), messages)];
}
