import { expect } from "@playwright/test";
import { button, expectReport, fromProject, result, test } from "./support";

const RIGHT = fromProject("docs/examples/iceberg/right.py");

test("the example is explained in one click", async ({ page }) => {
  await button(page, "Try a wrong program").click();
  const panel = await result(page);
  await expect(panel).toContainText("melts-before-checking");
  await expect(panel.locator("dd")).toHaveText(["0", "1"]);
  await expect(panel.getByRole("img")).toHaveAttribute("aria-label", "day 0: they meet");
  await button(page, "Copy the input").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("1 2\nLL\n");

  await button(page, "한국어").click();
  await expect(panel).toContainText("틀렸습니다");
  await expect(panel).toContainText("확인하기 전에 먼저 녹이기");
  await button(page, "살펴보기").click();
  await expect(page.locator(".read-time")).toContainText("1×2");
});

test("a right program passes, in a thread too, and no run sees the last one", async ({ page }) => {
  const guard = `import builtins, itertools, os, sys, threading
assert not hasattr(builtins, "seen") and not os.path.exists("seen") and sys.getrecursionlimit() < 2000
if "300" in open("/dev/stdin").readline():
    max(itertools.repeat(0))  # Python cannot interrupt this, so its worker is replaced.
builtins.seen = open("seen", "w")
threading.stack_size(1 << 26)
threading.Thread(target=lambda: exec(${JSON.stringify(RIGHT)}, {"__name__": "__main__"})).start()
sys.setrecursionlimit(5000)
`;
  const text = await expectReport(page, "Iceberg", "a.py", guard, {
    verdict: "accepted",
    says: ["took too long for this page", "were not judged"],
  });
  expect(text).not.toContain("Finding");
});

test("each kind of failure gets its verdict and its line", async ({ page }) => {
  for (const [code, verdict, says, line] of [
    ["rows = open(0).read().split()\nprint(rows[99])\n", "runtime-error", "IndexError", "rows[99]"],
    ["x = 0\nwhile True: x += 1\n", "time-limit", "endless-loop", "while True"],
    ["while True: print('0' * 999)\n", "output-limit", "too much output"],
    ["def f():\n    return f() + 1\nf()\n", "runtime-error", "deep-recursion", "f() + 1"],
    ["import sys\nsys.stdin = open('input.txt')\n", "runtime-error", "reads-file", "input.txt"],
    ["import sys\nsys.exit(3)\n", "runtime-error", "exit status: 3"],
    [
      "print(open('/dev/stdin').read().count('X') + 9, file=open(1, 'w'))\n",
      "wrong-answer",
      "got\n9",
    ],
    ["print(1\n", "compile-error", "never closed"],
    ["import fcntl, grp\n", "unsupported", "import"],
  ] as [string, string, string, string?][]) {
    await expectReport(page, "Swan Lake", "a.py", code, { verdict, says: [says], line });
  }
});
