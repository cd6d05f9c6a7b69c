import { expect } from "vitest";
import { fromProject, test } from "./support/page";

const RIGHT = fromProject("crates/web/tests/corpus/4963/recursive.py");

test("the example is explained in one click, on a lake that melts", async ({ page }) => {
  await page.open();
  await page.press("Try a wrong program");
  expect(await page.verdict()).toBe("wrong-answer");
  await page.sees(".result", "melts-in-place");
  expect(await page.texts(".answers dd")).toEqual(["2", "1"]);
  await page.find(".result figure");
  await page.run(() => document.querySelector(".result figure")?.scrollIntoView());
  await page.sees(".result .step", "day 2: they meet");
  expect(await page.copied("Copy the input")).toMatch(/^(5 1|1 5)\sL\s?X\s?X\s?X\s?L\s$/);

  await page.press("한국어");
  await page.sees(".result", "틀렸습니다");
  await page.press("살펴보기", ".result");
  await page.sees(".solvers h2", "2");
  await page.driver.navigate().back();
  await page.sees(".result", "틀렸습니다");
});

test("a crash and an error get their lines, and a stack overflow is called one", async ({
  page,
}) => {
  const throughC =
    "import sys\nsys.setrecursionlimit(10**6)\ndef f(n):\n    return any(map(f, [n + 1]))\nf(0)\n";
  await page.expectRows("a.py", [
    ["rows = open(0).read().split()\nprint(rows[99])\n", "runtime-error", "IndexError", "rows[99]"],
    ["x = 0\nprint(1\n", "compile-error", "never closed", "print(1"],
    ["import fcntl, grp\n", "unsupported", "import"],
    [throughC, "runtime-error", "stack overflow"],
  ]);
});

test("a right program runs, in a thread too, and no run sees the last one", {
  tags: "thorough",
}, async ({ page }) => {
  const guard = `import builtins, os, sys, threading
assert not hasattr(builtins, "seen") and not os.path.exists("seen") and sys.getrecursionlimit() < 2000
assert sys.maxsize > 2**62
builtins.seen = open("seen", "w")
threading.stack_size(1 << 26)
threading.Thread(target=lambda: exec(${JSON.stringify(RIGHT)}, {"__name__": "__main__"})).start()
sys.setrecursionlimit(5000)
`;
  const text = await page.expectReport("4963", "a.py", guard, { verdict: "accepted" });
  expect(text).not.toContain("Finding");
});

test("each other kind of failure gets its verdict and its line", { tags: "thorough" }, async ({
  page,
}) => {
  await page.expectRows("a.py", [
    ["x = 0\nwhile True: x += 1\n", "time-limit", "endless-loop", "while True"],
    ["import itertools\nmax(itertools.repeat(0))\n", "time-limit", "endless-loop"],
    ["queue = []\nwhile True: queue.append([0])\n", "memory-limit", "MB of memory"],
    ["while True: print('0' * 999)\n", "output-limit", "too much output"],
    ["def f():\n    return f() + 1\nf()\n", "runtime-error", "deep-recursion", "f() + 1"],
    ["import sys\nsys.stdin = open('input.txt')\n", "runtime-error", "reads-file", "input.txt"],
    ["import sys\nsys.exit(3)\n", "runtime-error", "exit status: 3"],
    [
      "print(open('/dev/stdin').read().count('X') + 9, file=open(1, 'w'))\n",
      "wrong-answer",
      "got 9",
    ],
  ]);
});

test("what an older Python refuses fails, or is in doubt", { tags: "thorough" }, async ({
  page,
}) => {
  const hinted = "def f(rows: List[str]):\n    seen: Unknown = 7\n    return seen\nprint(f([]))\n";
  await page.expectRows("a.py", [
    [hinted, "runtime-error", "name 'List' is not defined", "def f"],
    [`from typing import *\n${hinted}`, "wrong-answer", "got 7"],
    [`from __future__ import annotations\n${hinted}`, "wrong-answer", "got 7"],
    ["class Cell:\n    parent: Cell\nprint(7)\n", "runtime-error", "name 'Cell' is not defined"],
    [
      "import itertools\nprint(*itertools.batched([7], 1))\n",
      "not-judged",
      "a newer Python",
      "batched",
    ],
    ["print(7 * (2.0).is_integer())\n", "wrong-answer", "got 7"],
    ["print(7 * (2).is_integer())\n", "not-judged", "a newer Python", "is_integer"],
    ["from heapq import *\nfrom typing import *\nprint(7)\n", "wrong-answer", "got 7"],
    [
      "from cgi import test\nprint(7)\n",
      "wrong-answer",
      "imports cgi and never uses it",
      "from cgi",
    ],
    [
      "def f(n):\n    return n and sum([f(n - 1) for _ in 'x'])\nf(600)\n",
      "runtime-error",
      "RecursionError",
    ],
    ["import array\nprint(array.array('l', [2**40])[0])\n", "wrong-answer", "got 1099511627776"],
    [`\nprint(f"{'\\n'.join('7')}")\n`, "not-judged", "a newer Python than 3.11", "join"],
    [`print(f"{'7'}\\n", f'{"""7"""}'[:0])\n`, "wrong-answer", "got 7"],
  ]);
});
