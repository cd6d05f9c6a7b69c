// Builds a program as the judge's GCC would, as far as clang can.

import type { Built, OtherVersion, Remark } from "../../../generated/engine";
import { unsupported } from "../../workers/errors";
import { shortAllocation } from "./allocation";
import { bareCode, complaints, includesEverything, lineAt } from "./code";
import { type Compiled, type Compiler, ONLY_ERRORS, PLAIN } from "./compiler";
import {
  doubtOfWarnings,
  isAnErrorOnlyThere,
  isAnErrorThereToo,
  lacking,
  ODD_SPACE,
} from "./complaints";
import { doubtOfMends, mended, withNullWrites } from "./mends";
import { hasOnlyKnownHeaders, RENAMED, refusedName } from "./names";
import { C_OPTIONS, CPP_OPTIONS, PRECOMPILED } from "./options.js";
import { dependsOnOrder } from "./order";
import { walkOfUnordered } from "./unordered";
import { widened, withTheJudgesTypes } from "./widths";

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

export interface Result {
  built: Built;
  made?: { source: Source; program: Uint8Array };
}

export async function build(compiler: Compiler, fileName: string, text: string): Promise<Result> {
  let ownMessages = "";
  let firstMessages = "";
  for (const { command, isOwn, otherVersion, onlyAfter } of dialects(fileName, text)) {
    if (onlyAfter?.test(complaints(ownMessages, "error")[0]?.words ?? "") === false) continue;
    const attempt = await compileMended(compiler, { fileName, command, text });
    const { source, program, messages } = attempt;
    if (program) {
      const refused = await refusalOfGcc(compiler, source, messages);
      if (refused) return { built: refused };
      const wide = await compileWidened(compiler, attempt);
      const doubt = doubtOf(compiler, text, wide, otherVersion);
      const built = {
        isBuilt: true,
        messages: asWritten(messages),
        otherVersion,
        remarks: { doubt },
      };
      return { built, made: { source: wide.source, program: wide.program ?? program } };
    }
    const [error] = complaints(messages, "error");
    const feature = error && !ownMessages && lacking(error);
    if (feature) throw unsupported(`${feature} (${error.words})`);
    firstMessages ||= messages;
    if (isOwn) ownMessages ||= messages;
  }
  const [error] = complaints(ownMessages, "error");
  // An error that goes away with the whole library may be about a name that GCC's headers bring in.
  const isSure = error && firstMessages.includes(error.words) && isAnErrorThereToo(error, text);
  const doubt = isSure ? undefined : { reason: "other-compiler" };
  const messages = asWritten(ownMessages);
  return { built: { isBuilt: false, messages, errorLine: error?.line, remarks: { doubt } } };
}

type Attempt = Compiled & { source: Source };

async function compile(compiler: Compiler, source: Source): Promise<Attempt> {
  return {
    source,
    ...(await compiler.compile(source.command, PLAIN, source.fileName, source.text)),
  };
}

/** Clang gives up after some errors, so one round of mends may bring up more. */
async function compileMended(compiler: Compiler, source: Source): Promise<Attempt> {
  let text = withTheJudgesTypes(source.text);
  for (;;) {
    const attempt = await compile(compiler, { ...source, text });
    if (source.fileName.endsWith(".c")) return attempt;
    text = mended(text, complaints(attempt.messages, "error"));
    if (text === attempt.source.text) return attempt;
  }
}

/** A `long` and a `long long` are one type once widened, so the errors come from the build before. */
async function compileWidened(compiler: Compiler, narrow: Attempt): Promise<Attempt> {
  const text = widened(withNullWrites(narrow.source.text, complaints(narrow.messages, "warning")));
  if (text === narrow.source.text) return narrow;
  const wide = await compile(compiler, { ...narrow.source, text });
  if (!wide.program) throw unsupported(`long (${complaints(wide.messages, "error")[0]?.words})`);
  return wide;
}

/** The errors that GCC would give for a program that has built here. */
async function refusalOfGcc(
  compiler: Compiler,
  { fileName, text, command }: Source,
  messages: string,
): Promise<Built | undefined> {
  // C may call a function that it never declared, but WebAssembly must know its type.
  const guessed = /function signature mismatch: (\w+)/.exec(messages);
  if (guessed) throw unsupported(`${guessed[1]}(), #include`);

  const warning = complaints(messages, "warning").find((it) => isAnErrorOnlyThere(it, text));
  if (warning) {
    const errors = messages.replaceAll(`warning: ${warning.words}`, `error: ${warning.words}`);
    const { line } = warning;
    const cause = ODD_SPACE.test(warning.words) ? { reason: "odd-space", line } : undefined;
    return { isBuilt: false, messages: asWritten(errors), errorLine: line, remarks: { cause } };
  }
  if (fileName.endsWith(".c")) return undefined;
  const errorsOf = async (probe: string): Promise<string> =>
    (await compiler.compile(command, ONLY_ERRORS, fileName, probe)).messages;
  const cause = await refusedName(text, errorsOf);
  if (!cause) return undefined;
  const isSure = cause.reason === "taken-name" || hasOnlyKnownHeaders(text);
  const doubt = isSure ? undefined : { reason: "other-headers" };
  return { isBuilt: false, messages: "", remarks: { cause, doubt } };
}

/** What a program that builds on the judge too may do otherwise there. */
function doubtOf(
  compiler: Compiler,
  original: string,
  { source: { text }, messages }: Attempt,
  otherVersion?: OtherVersion,
): Remark | undefined {
  // Judges' GCCs have only parts of these versions.
  if (otherVersion?.endsWith("23")) return { reason: "new-version" };
  const reported = doubtOfWarnings(complaints(messages, "warning")) ?? doubtOfMends(original, text);
  if (reported) return reported;
  // Neither a run nor the compiler shows these three here, so they are read from the source.
  const root = compiler.parse(text);
  const places = {
    order: dependsOnOrder(text, root),
    allocation: shortAllocation(bareCode(text)),
    unordered: walkOfUnordered(text, root),
  };
  for (const [reason, place] of Object.entries(places)) {
    if (place !== undefined) return { reason, line: lineAt(text, place) };
  }
  return undefined;
}

function asWritten(messages: string): string {
  return messages.replaceAll(RENAMED, "");
}
