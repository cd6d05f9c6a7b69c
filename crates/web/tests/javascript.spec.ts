import { expect } from "@playwright/test";
import { button, expectReport, fromProject, result, start, test } from "./support";

/** Prints the input's length, so the report on `1 2 / LL` shows that all 7 characters arrived. */
const WAYS_TO_READ = [
  'console.log(require("fs").readFileSync("/dev/stdin").toString().length)',
  'import { readFileSync } from "node:fs";\nprocess.stdout.write(String(readFileSync(0, "utf8").length))',
  'let n = 0; require("readline").createInterface({ input: process.stdin }).on("line", (l) => { n += l.length + 1 }).on("close", () => { console.log(n); process.exit() })',
  'import readline from "readline";\nlet n = 0; for await (const l of readline.createInterface({})) n += l.length + 1;\nconsole.log("%d", n)',
  'let s = ""; process.stdin.on("data", (d) => { s += d }); process.stdin.on("end", () => console.log(s.length))',
];

test("the usual ways to read standard input work", async ({ page }) => {
  for (const code of WAYS_TO_READ) {
    await expectReport(page, "Swan Lake", "a.js", code, {
      verdict: "wrong-answer",
      says: ["1x2", "got\n7"],
    });
  }
});

test("a right program passes, and the browser's stack is not held against it", async ({ page }) => {
  const guard = `if (globalThis.seen) throw new Error("state was kept");
globalThis.seen = true;
const dive = (depth) => depth > 0 && dive(depth - 1) + 1;
${fromProject("docs/examples/iceberg/right.js")}
if (cols > 200) dive(1e6);
`;
  const says = ["recursed deeper than a browser allows"];
  await expectReport(page, "Iceberg", "a.js", guard, { verdict: "accepted", says });
});

test("each kind of failure gets its verdict and its line", async ({ page }) => {
  for (const [code, verdict, says, line] of [
    ["const rows = [];\nconsole.log(rows[1].length);\n", "runtime-error", "TypeError", "rows[1]"],
    [
      "let x = 0;\nwhile (true) try { for (;;) x++ } catch {}\n",
      "time-limit",
      "endless-loop",
      "while",
    ],
    ["for (;;) console.log('0'.repeat(999));\n", "output-limit", "too much output"],
    ["\nconst f = () => f() + 1;\nf();\n", "runtime-error", "deep-recursion", "f() + 1"],
    ["console.log(0n);\n", "wrong-answer", "got\n0n"],
    ["let = = 1;\n", "compile-error", "SyntaxError"],
    ["require('net');\n", "unsupported", 'require("net")'],
  ] as [string, string, string, string?][]) {
    await expectReport(page, "Swan Lake", "a.js", code, { verdict, says: [says], line });
  }
});

test("Stop ends an endless run, and the next check works", async ({ page }) => {
  await start(page, "Cheese", "a.js", "const f = (n) => n && f(n - 1) + f(n - 1);\nf(99);\n");
  await expect(page.locator(".result")).toHaveAttribute("data-phase", "judging");
  await button(page, "Stop").click();
  await expect(page.locator(".result")).toContainText("Stopped, with no verdict.");
  await button(page, "Example").click();
  await expect(await result(page)).toContainText("holes-are-air");
});

test("a program's text is never HTML", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)><b>";
  const code = `console.log("${markup}"); console.error("${markup}");\n`;
  await expectReport(page, "Swan Lake", "a.js", code, { verdict: "wrong-answer", says: [markup] });
  await expect(page.locator(".result img")).toHaveCount(0);
});
