// The part of Node that programs on a judge use. Whatever else they touch ends the check with no
// verdict, and not with an error that Node would not give.

import { Emitter, readline, stdin } from "./streams";
import type { System } from "./system";

const encoder = new TextEncoder();

class Bytes extends Uint8Array {
  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

const bytesOf = (data: string | ArrayLike<number>): Bytes =>
  new Bytes(typeof data === "string" ? encoder.encode(data) : data);

/** As `console.log` shows it. Objects only come close, which no right answer depends on. */
function shown(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth > 0 ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null)
    return Object.is(value, -0) ? "-0" : String(value);
  if (depth > 2) return "[…]";
  const parts = Object.values(value)
    .slice(0, 100)
    .map((part) => shown(part, depth + 1));
  return Array.isArray(value) ? `[ ${parts.join(", ")} ]` : `{ ${parts.join(", ")} }`;
}

function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map((value) => shown(value)).join(" ");
  const filled = first.replace(/%[sdi]/g, (mark) => (rest.length > 0 ? shown(rest.shift()) : mark));
  return [filled, ...rest.map((value) => shown(value))].join(" ");
}

export function nodeGlobals(system: System): { globals: object; exit(): never } {
  const only = <T extends object>(name: string, known: T): T =>
    new Proxy(known, {
      get: (_, key) =>
        key in known || typeof key === "symbol" || key === "then"
          ? known[key as keyof T]
          : system.lack(`${name}.${key}`),
    });
  const isStdin = (path: unknown): boolean =>
    path === 0 || /^((\.?\/)?dev\/stdin|\/dev\/fd\/0)$/.test(`${path}`);
  const mustBeStdin = (path: unknown): number => {
    if (isStdin(path)) return 0;
    throw new Error(`ENOENT: no such file or directory, open '${path}'`);
  };
  const write =
    (stream: number) =>
    (data: string | Uint8Array): number => {
      if (typeof data !== "string" && !(data instanceof Uint8Array))
        throw new TypeError(
          `Only a string or a Buffer can be written. Received type ${typeof data}`,
        );
      const bytes = bytesOf(data);
      system.write(stream, bytes);
      return bytes.length;
    };
  const log =
    (stream: number) =>
    (...values: unknown[]): void => {
      write(stream)(`${format(...values)}\n`);
    };

  let unread: Uint8Array = encoder.encode(system.input);
  const take = (count = unread.length): Bytes => {
    const taken = bytesOf(unread.subarray(0, count));
    unread = unread.subarray(count);
    return taken;
  };
  const fs = only("fs", {
    readFileSync(path: unknown, options?: string | { encoding?: string }): string | Bytes {
      mustBeStdin(path);
      // On Linux that path opens the input again, from its start.
      const bytes = path === "/dev/stdin" ? bytesOf(system.input) : take();
      return typeof options === "string" || options?.encoding ? bytes.toString() : bytes;
    },
    readSync(_: number, buffer: Uint8Array, offset = 0, length = buffer.length - offset): number {
      const bytes = take(length);
      buffer.set(bytes, offset);
      return bytes.length;
    },
    existsSync: isStdin,
    openSync: mustBeStdin,
    writeSync: (stream: number, data: string) => write(stream)(data),
    writeFileSync: (path: unknown, data: string) =>
      path === 1 || path === "/dev/stdout" ? write(1)(data) : system.lack("fs.writeFileSync"),
    createReadStream: (path: unknown) => mustBeStdin(path) || process.stdin,
  });

  const exit = (status: number = process.exitCode): never => {
    process.emit("exit", status);
    return system.exit(status);
  };
  const process = Object.assign(new Emitter(), {
    platform: "linux",
    argv: ["node", "main.js"],
    env: {},
    exitCode: 0,
    exit,
    cwd: () => "/",
    nextTick: queueMicrotask.bind(globalThis),
    stdin: only("process.stdin", stdin(system, take)),
    stdout: only("process.stdout", { fd: 1, write: write(1) }),
    stderr: only("process.stderr", { fd: 2, write: write(2) }),
  });
  const join = (...parts: string[]): string => parts.join("/");
  const modules: Record<string, object> = {
    fs,
    process: only("process", process),
    readline: only("readline", { createInterface: () => only("readline", readline(system, take)) }),
    os: only("os", { EOL: "\n", platform: () => "linux" }),
    path: only("path", { join, resolve: join }),
    util: only("util", { format }),
  };
  const module = { exports: {} };
  const require = (name: string): object =>
    modules[name.replace(/^node:/, "")] ?? system.lack(`require("${name}")`);
  const alloc = (length: number): Bytes => new Bytes(length);
  const concat = (parts: Uint8Array[]): Bytes => bytesOf(parts.flatMap((part) => [...part]));
  const schedule = (task: (...values: unknown[]) => void, delay?: number, ...values: unknown[]) =>
    system.schedule(() => task(...values), delay);
  const globals = {
    global: globalThis,
    module,
    exports: module.exports,
    require: Object.assign(require, { main: module }),
    __dirname: "",
    __filename: "/main.js",
    process: modules.process,
    console: only("console", {
      log: log(1),
      info: log(1),
      debug: log(1),
      error: log(2),
      warn: log(2),
    }),
    Buffer: only("Buffer", { from: bytesOf, alloc, allocUnsafe: alloc, concat }),
    setTimeout: schedule,
    clearTimeout: system.unschedule,
    setImmediate: (task: () => void, ...values: unknown[]) => schedule(task, 0, ...values),
    setInterval: () => system.lack("setInterval"),
  };
  return { globals, exit };
}
