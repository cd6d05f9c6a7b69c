// Calls clang to build for WASI, and finds the source lines of a module's addresses.

import type { Command, Tree } from "@yowasp/clang";
import everything from "../../../../runner/src/languages/stdc++.h?raw";
import { imported, serve, unpack } from "../../workers/download";
import type { Binaryen } from "./binaryen";
import { headers, PRECOMPILED, STREAMS } from "./options.js";
import qsort from "./qsort.h?raw";
import type { Node, Parser } from "./tree";
import watch from "./watch.h?raw";

export const STACK_BYTES = 64 << 20;
/**
 * With the stack first, an overflow of it traps and overwrites nothing. Without `-flto`, the zeros of
 * a global array would be written into an object file, which takes this toolchain quadratic time.
 */
export const LINK =
  `-flto -Wl,--stack-first,-z,stack-size=${STACK_BYTES} -lc-printscan-long-double ` +
  "-lwasi-emulated-process-clocks -fsanitize-minimal-runtime -fno-sanitize-link-runtime -o program";
/**
 * The plain build goes on after an index outside an array, and only takes note of it. An unset number is 0
 * in it and large in the inspected build, so a result that depends on one differs between the two. Without
 * their names, its functions go by numbers, which `deepen.ts` can read back.
 */
export const PLAIN =
  "-O2 -Wuninitialized -Wno-unused-result -fsanitize=array-bounds -ftrivial-auto-var-init=zero " +
  `-ftrivial-auto-var-init-max-size=8 ${LINK} ` +
  "-Wl,--strip-all,--keep-section=target_features,--export=__stack_pointer";
const OWN_STREAMS = [
  STREAMS,
  "-Wl,--wrap=_ZNSt3__28ios_base15sync_with_stdioEb",
  "-Wl,--wrap=_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERi",
];
export const ONLY_ERRORS = "-fsyntax-only -w";

type Tools = { runClang: Command; runLLVM: Command };

/** The files afterwards, unless the tool failed, and all that it printed. */
type Result = [files: Tree | undefined, said: string];

export interface Compiled {
  program?: Uint8Array<ArrayBuffer>;
  messages: string;
}

export class Compiler {
  readonly binaryen: Binaryen;
  readonly #tools: Tools;
  readonly #parser: Parser;
  readonly #files: Tree;

  private constructor(tools: Tools, parser: Parser, binaryen: Binaryen, library: Tree) {
    this.binaryen = binaryen;
    this.#tools = tools;
    this.#parser = parser;
    this.#files = { ...headers(watch, qsort, everything), ...library };
  }

  static async load(): Promise<Compiler> {
    const files = await unpack("clang");
    serve(files);
    const tools = await imported<Tools>(files["bundle.js"]);
    await tools.runClang(undefined, {}, { fetchProgress() {} });
    const { parser } = await imported<{ parser: Parser }>(files["cpp-parser.js"]);
    const binaryen = await imported<{ default: Binaryen }>(files["index.js"]);
    // The library is copied, so that the rest of the pack can be freed.
    const copy = (name: string): Uint8Array => (files[name] as Uint8Array).slice();
    const library = { [PRECOMPILED]: copy(PRECOMPILED), [STREAMS]: copy(STREAMS) };
    for (const name of Object.keys(files)) delete files[name];
    return new Compiler(tools, parser, binaryen.default, library);
  }

  parse(text: string): Node {
    return this.#parser.parse(text).topNode;
  }

  async compile(
    command: string[],
    options: string,
    fileName: string,
    text: string,
  ): Promise<Compiled> {
    const [made, messages] = await this.#clang(command, options, fileName, text);
    return { program: made?.program as Compiled["program"], messages };
  }

  /** What clang prints, unless it fails. */
  async printed(...order: Parameters<Compiler["compile"]>): Promise<string | undefined> {
    const [made, said] = await this.#clang(...order);
    return made && said;
  }

  #clang(command: string[], options: string, fileName: string, text: string): Promise<Result> {
    const words = [...command, fileName, ...options.split(" ")];
    if (command[0] === "clang++" && options.includes(LINK)) words.push(...OWN_STREAMS);
    return this.#call(this.#tools.runClang, words, { ...this.#files, [fileName]: text });
  }

  /** For each offset in the module, each inlined function's name and then its place, a line each. */
  async symbolise(program: Uint8Array, offsets: number[]): Promise<string> {
    const start = startOfCode(program);
    const addresses = offsets.map((offset) => `0x${(offset - start).toString(16)}`);
    const words = ["symbolizer", "--obj=program", ...addresses];
    return (await this.#call(this.#tools.runLLVM, words, { program }))[1];
  }

  async #call(tool: Command, words: string[], files: Tree): Promise<Result> {
    const decoder = new TextDecoder();
    let said = "";
    const hear = (bytes: Uint8Array | null): void => {
      if (bytes) said += decoder.decode(bytes, { stream: true });
    };
    try {
      const made = await tool(words, files, { stdout: hear, stderr: hear, decodeASCII: false });
      return [made, said];
    } catch (error) {
      if (error instanceof Error && "code" in error) return [undefined, said];
      throw error;
    }
  }
}

/** A browser counts addresses from the module's start, and DWARF from that of its code section. */
function startOfCode(module: Uint8Array): number {
  const [HEADER_BYTES, CODE_SECTION] = [8, 10];
  let at = HEADER_BYTES;
  while (at < module.length) {
    const section = module[at++];
    let size = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = module[at++] ?? 0;
      size |= (byte & 0x7f) << shift;
    }
    if (section === CODE_SECTION) break;
    at += size;
  }
  return at;
}
