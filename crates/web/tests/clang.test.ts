import { expect } from "vitest";
import { fromProject, type Row, test } from "./support/page";

const inMain = (body: string, before = ""): string =>
  `#include <bits/stdc++.h>\nusing namespace std;\n${before}\nint main() {\n  int n; cin >> n;\n  ${body}\n}\n`;

test("wrong C++ is explained, an index gets its line, and an error its mark", async ({ page }) => {
  const says = ["joins-diagonally", "2x2"];
  await page.expectReport("swans", "a.cpp", fromProject("docs/examples/swans/wrong.cpp"), {
    verdict: "wrong-answer",
    says,
  });
  for (const [code, verdict, says, line] of [
    [
      inMain("vector<int> v(1);\n  cout << v[n + 2] * 0 + 7;"),
      "not-judged",
      "out-of-bounds",
      "v[n + 2]",
    ],
    [inMain("int m = 1\n  cout << m;"), "compile-error", "expected ';'", "int m = 1"],
  ] as Row[]) {
    await page.expectReport("swans", "a.cpp", code, { verdict, says: [says], line });
  }
});

test("right C++ passes, on the largest grids too", { tags: "thorough" }, async ({ page }) => {
  const right = fromProject("crates/web/tests/corpus/iceberg/main_without_type.cpp");
  const text = await page.expectReport("iceberg", "a.cpp", right, {
    verdict: "accepted",
    says: ["300x300"],
  });
  expect(text).not.toContain("Finding");
});

test("each kind of failure gets its verdict and its line", { tags: "thorough" }, async ({
  page,
}) => {
  for (const [code, verdict, says, line] of [
    [
      inMain("cout << a[n + 5] + 7;", "int a[3], large[1500][1500];"),
      "not-judged",
      "out-of-bounds",
      "a[n + 5]",
    ],
    [inMain("cout << vector<int>().at(n);"), "runtime-error", "std::out_of_range", ".at(n)"],
    [
      inMain("vector<int> none; cout << (n > 1 ? 7 : none[0] * 0);"),
      "not-judged",
      "on the input",
      "none[0]",
    ],
    [inMain("for (;;);"), "time-limit", "endless-loop", "for (;;)"],
    [inMain('for (;;) puts("0");'), "output-limit", "too much output"],
    [
      inMain("cout << f(n);", "int f(int n) { return n < 0 ? 0 : f(n ^ 1) * 3 % 7 + 1; }"),
      "not-judged",
      "deep-recursion",
      "f(n ^ 1)",
    ],
    [
      inMain('freopen("input.txt", "r", stdin); cout << 7;'),
      "wrong-answer",
      "reads-file",
      "freopen",
    ],
    [inMain('scanf_s("%d", &n);'), "compile-error", "not-portable", "scanf_s"],
    [inMain("try { throw n; } catch (int) {}"), "unsupported", "try, throw"],
    [
      '#include <cstdio>\nint y1 = 7;\nint main() { printf("%d", y1); }\n',
      "wrong-answer",
      "ignores-input",
    ],
  ] as Row[]) {
    await page.expectReport("swans", "a.cpp", code, { verdict, says: [says], line });
  }
});

test("what only GCC takes runs, and what only clang takes gets no verdict", async ({ page }) => {
  const withIostream = (body: string): string =>
    `#include <iostream>\nusing namespace std;\nint main() {\n  ${body}\n}\n`;
  for (const [code, verdict, says, line] of [
    [
      inMain(
        "bool seen[n] = {false,}, all[n][n] = {}; cout << 7 + seen[0] + all[0][0] + 0 * clock();",
      ).replace("int main", "main"),
      "wrong-answer",
      "got 7",
    ],
    [inMain("cout << 7 + visit[0];", "bool visit[9];"), "wrong-answer", "built as C++14"],
    [
      inMain('ios::sync_with_stdio(0);\n  scanf("%d", &n);'),
      "not-judged",
      "both cin and scanf",
      "scanf",
    ],
    [
      withIostream("int count = 7, a[2];\n  memset(a, 0, 8); cout << count;"),
      "not-judged",
      "memset: #include <cstring>",
      "memset",
    ],
    [
      inMain("char a[n] = {1}; cout << a[0];"),
      "not-judged",
      "accepts some programs that clang does not",
      "a[n]",
    ],
  ] as Row[]) {
    await page.expectReport("swans", "a.cpp", code, { verdict, says: [says], line });
  }
});
