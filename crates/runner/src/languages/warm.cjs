// Runs a JavaScript program on many inputs in one process. `warm.rs` has the format.
//
// Each case gets a new context, with globals and prototypes of its own, and stand-ins for the few parts
// of Node that such programs use. A program that touches any other part ends the batch.
const { Console } = require("console");
const fs = require("fs");
const readline = require("readline");
const { Readable, Writable } = require("stream");
const vm = require("vm");

const file = process.argv[2];
const source = fs.readFileSync(file, "utf8").replace(/^#!.*/, "");
const script = new vm.Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`);
// On Windows, a program in a process of its own is told that it is on Linux too.
const platform = process.platform === "win32" ? "linux" : process.platform;
const ofTheLanguage = new Set(Object.getOwnPropertyNames(vm.runInNewContext("globalThis")));
const ofNode = Object.getOwnPropertyNames(globalThis).filter((name) => !ofTheLanguage.has(name));

// The stand-ins hand out a few of this context's objects, through which a program could reach these.
const shared = [Object, Array, Function, String, Buffer, Uint8Array, Readable, Writable, readline.Interface];
const sharedState = () =>
  shared.flatMap((type) => [type, type.prototype]).flatMap((object) => {
    return Object.values(Object.getOwnPropertyDescriptors(object)).map((property) => property.value);
  });
const stateAtFirst = sharedState();

function giveUp() {
  process.exit(0);
}

function only(members) {
  return new Proxy(members, { get: (_, name) => (name in members ? members[name] : giveUp()), set: giveUp });
}

// The first ending counts. Code may go on after a stand-in `exit`, but nothing that it does is heard.
function end(run, status) {
  run.status ??= status;
}

function start(run) {
  const print = (text) => run.status === undefined && run.output.push(Buffer.from(text));
  const stream = (hear) => new Writable({ write: (text, _, done) => done(void hear(text)) });
  const [stdout, stderr] = [stream(print), stream(() => {})];
  const takeInput = () => run.input.pop() ?? Buffer.alloc(0);
  const stdin = new Readable({ read: () => setImmediate(() => stdin.push(run.input.pop() ?? null)) });
  const modules = {
    fs: only({
      readFileSync: (path, options) => {
        const encoding = options?.encoding ?? options;
        // On Linux the path opens the input again, from its start.
        const isStdin = [0, "./dev/stdin", "dev/stdin"].includes(path);
        const bytes = path === "/dev/stdin" ? run.whole : isStdin ? takeInput() : giveUp();
        return typeof encoding === "string" ? bytes.toString(encoding) : Buffer.from(bytes);
      },
    }),
    readline: only({ createInterface: (...options) => readline.createInterface(...options) }),
  };
  const exit = (status = 0) => {
    end(run, Number(status));
    throw new Error("the program has exited");
  };
  const globals = {
    console: new Console(stdout, stderr),
    process: only({ stdin: Object.assign(stdin, { fd: 0 }), stdout, stderr, exit, platform }),
    Buffer,
  };
  for (const name of ofNode.filter((name) => !(name in globals))) {
    const set = (value) => Object.defineProperty(globals, name, { value, writable: true });
    Object.defineProperty(globals, name, { get: giveUp, set, configurable: true });
  }
  const module = { exports: {} };
  const require = Object.assign((name) => modules[name.replace(/^node:/, "")] ?? giveUp(), { main: module });
  script.runInNewContext(globals).call(module.exports, module.exports, require, module, file, __dirname);
}

let batch = fs.readFileSync(0);
let current;

// Node runs out of work when a case is over, just as it would at the end of the program.
process.on("beforeExit", () => {
  if (current) {
    const microseconds = Math.round(1000 * (performance.now() - current.start));
    const state = sharedState();
    if (state.length !== stateAtFirst.length || state.some((it, at) => !Object.is(it, stateAtFirst[at]))) giveUp();
    const words = Buffer.concat(current.output).toString().replace(/[\r\n]/g, " ");
    process.stdout.write(`case ${current.status ?? 0} ${microseconds} ${words}\n`);
  }
  if (batch.length === 0) giveUp();
  const first = batch.indexOf("\n") + 1;
  const whole = batch.subarray(first, first + Number(batch.toString("utf8", 0, first)));
  batch = batch.subarray(first + whole.length);
  current = { whole, input: [Buffer.from(whole)], output: [], start: performance.now() };
  setImmediate(start, current);
});
process.on("uncaughtException", () => end(current, 1));

