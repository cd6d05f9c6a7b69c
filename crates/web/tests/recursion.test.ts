// A deep recursion has room, and one that never ends is called so.

import { expect } from "vitest";
import { fromProject, test } from "./support/page";
import { inMain } from "./support/programs";

const ENDLESS = ["deep-recursion", "far deeper than this tiny grid has cells"];

test("C++ recurses a million calls deep, and a recursion that never ends fills the memory", async ({
  page,
}) => {
  // The two ways to recurse are through a pointer, and through a second function with a wide result.
  const before = `long long odd(int n, double x);
__attribute__((noinline)) long long even(int n, double x) { return n ? odd(n - 1, x) * 3 % 1000003 + n : x; }
__attribute__((noinline)) long long odd(int n, double x) { return even(n - 1, x + 1) * 5 % 1000003 + n; }`;
  const body = `int sum = 0;
  function<void(int)> down = [&](int k) { if (k) down(k - 1), sum = (sum * 7 + k) % 1009; };
  down(100000 + n / 5000);
  cout << even(1000000 + n / 5000, 0.5) << " " << sum;`;
  let even = 500_000;
  for (let n = 1; n <= 1e6; n++) even = ((even * (n % 2 ? 5 : 3)) % 1_000_003) + n;
  let sum = 0;
  for (let k = 1; k <= 1e5; k++) sum = (sum * 7 + k) % 1009;
  await page.expectReport("swans", "a.cpp", inMain(body, before), {
    verdict: "wrong-answer",
    says: [`got ${even} ${sum}`],
  });

  const endless = inMain(
    "cout << f(n);",
    "int f(int n) { return n < 0 ? 0 : f(n ^ 1) * 3 % 7 + 1; }",
  );
  await page.expectReport("swans", "a.cpp", endless, {
    verdict: "memory-limit",
    says: ENDLESS,
    line: "f(n ^ 1)",
  });
});

test("a flood fill in Python that never marks is shrunk, and gets its line", async ({ page }) => {
  const right = fromProject("crates/web/tests/ordinary/1012/dfs.py");
  const code = right.replace("10000", "10**6").replace("        field[x][y] = 0\n", "");
  await page.expectReport("1012", "a.py", code, {
    verdict: "runtime-error",
    says: ENDLESS,
    line: "dfs(x",
  });
});

test("Python recurses deep through a cache and through a sum", { tags: "thorough" }, async ({
  page,
}) => {
  const code = `import functools, sys
sys.setrecursionlimit(10**6)
@functools.cache
def cached(n):
    return n and cached(n - 1) + 1
def summed(n):
    return n and sum(summed(n - 1) + 1 for _ in "x")
print(cached(20000) + summed(20000))
`;
  await page.expectReport("swans", "a.py", code, { verdict: "wrong-answer", says: ["got 40000"] });
});

for (const [number, path, size] of [
  ["1012", "ordinary/1012/dfs.py", "50x50"],
  ["1012", "ordinary/1012/lambda.cpp", "50x50"],
  ["2468", "ordinary/2468/dfs.py", "100x100"],
  ["2468", "ordinary/2468/from_one.cpp", "100x100"],
  ["10026", "ordinary/10026/dfs.py", "100x100"],
  ["10026", "ordinary/10026/dfs.cpp", "100x100"],
] as const) {
  test(`the flood fill of ${path} passes at full size`, { tags: "thorough" }, async ({ page }) => {
    // One of them forgets the day without rain.
    const code = fromProject(`crates/web/tests/${path}`).replace("h = 1;", "h = 0;");
    await page.expectReport(number, path, code, { verdict: "accepted", says: [size] });
  });
}

test("JavaScript that outgrows the browser's stack has passed up to a size", {
  tags: "thorough",
}, async ({ page }) => {
  const code = `if (globalThis.seen) throw new Error("state was kept");
globalThis.seen = true;
const dive = (depth) => depth > 0 && dive(depth - 1) + 1;
${fromProject("crates/web/tests/ordinary/2178/maze.js")}
if (N * M > 900) dive(1e6);
`;
  const says = ["No failing input found up to", "recursed deeper than this browser allows"];
  await page.expectReport("2178", "a.js", code, { verdict: "not-judged", says });
  const [, rows, cols] = /up to (\d+)x(\d+)/.exec((await page.texts(".verdict")).join()) ?? [];
  expect(Number(rows) * Number(cols)).toBeGreaterThanOrEqual(400);
  expect(Number(rows) * Number(cols)).toBeLessThanOrEqual(900);
});
