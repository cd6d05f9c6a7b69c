import { expect } from "vitest";
import { test } from "./support/page";

/** Prints the input's length, so the report on `1 2 / LL` shows that all 7 characters arrived. */
const WAYS_TO_READ = [
  'name = [require("fs").readFileSync("./dev/stdin", "utf8")]; console.log(name[0].length)',
  'console.log(require("fs").readFileSync("/dev/stdin").toString().length)',
  'import { readFileSync } from "node:fs";\nprocess.stdout.write(String(readFileSync(0, "utf8").length))',
  'let n = 0; require("readline").createInterface({ input: process.stdin }).on("line", (l) => { n += l.length + 1 }).on("close", () => { console.log(n); process.exit() })',
  'import readline from "readline";\nlet n = 0; for await (const l of readline.createInterface({})) n += l.length + 1;\nconsole.log("%d", n)',
  'let s = ""; process.stdin.on("data", (d) => { s += d }); process.stdin.on("end", () => console.log(s.length))',
];

test("the usual ways to read standard input work", { tags: "thorough" }, async ({ page }) => {
  for (const code of WAYS_TO_READ) {
    await page.expectReport("swans", "a.js", code, {
      verdict: "wrong-answer",
      says: ["1x2", "got 7"],
    });
  }
});

test("a crash and an error get their lines, and a stack overflow is called one", async ({
  page,
}) => {
  await page.expectRows("a.js", [
    ["const rows = [];\nconsole.log(rows[1].length);\n", "runtime-error", "TypeError", "rows[1]"],
    ["\nconst f = () => f() + 1;\nf();\n", "runtime-error", "deep-recursion", "f() + 1"],
    ["\nlet = = 1;\n", "compile-error", "SyntaxError", "let = ="],
    ["require('net');\n", "unsupported", 'require("net")'],
  ]);
});

test("each other kind of failure gets its verdict and its line", { tags: "thorough" }, async ({
  page,
}) => {
  await page.expectRows("a.js", [
    [
      "let x = 0;\nwhile (true) try { for (;;) x++ } catch {}\n",
      "time-limit",
      "endless-loop",
      "while",
    ],
    ["const queue = [];\nfor (;;) queue.push([0, 0]);\n", "memory-limit", "MB of memory"],
    [
      "const queue = [];\nfor (let tail = 0; ; ) queue[tail++] = [0, 0];\n",
      "memory-limit",
      "MB of memory",
    ],
    ["for (;;) console.log('0'.repeat(999));\n", "output-limit", "too much output"],
    [
      "export const n = 7;\nexport default function f() {}\nconsole.log(n, f());\n",
      "wrong-answer",
      "got 7",
    ],
    ["console.log(0n);\n", "wrong-answer", "got 0n"],
    ["process.stdout.write(7);\n", "runtime-error", "Received type number", "write(7)"],
    ["new Set().union(new Set());\n", "unsupported", "union"],
  ]);
});

test("a program's text is never HTML", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)><b>";
  const code = `console.log("${markup}"); console.error("${markup}");\n`;
  await page.expectReport("swans", "a.js", code, { verdict: "wrong-answer", says: [markup] });
  expect(await page.texts(".result img")).toEqual([]);
});
