import { expect } from "@playwright/test";
import { expectReport, fromProject, test } from "./support";

const inMain = (body: string, before = ""): string =>
  `#include <bits/stdc++.h>\nusing namespace std;\n${before}\nint main() {\n  int n; cin >> n;\n  ${body}\n}\n`;

test("wrong C++ is explained, and right C passes", async ({ page }) => {
  const [wrong, right] = ["swans/wrong.cpp", "iceberg/right.c"].map((it) =>
    fromProject(`docs/examples/${it}`),
  );
  await expectReport(page, "Swan Lake", "a.cpp", `${wrong}`, {
    verdict: "wrong-answer",
    says: ["joins-diagonally", "2x2"],
  });
  const text = await expectReport(page, "Iceberg", "a.c", `${right}`, {
    verdict: "accepted",
    says: ["300x300"],
  });
  expect(text).not.toContain("Finding");
});

test("each kind of failure gets its verdict and its line", async ({ page }) => {
  for (const [code, verdict, says, line] of [
    [
      inMain("vector<int> v(1); cout << v[n + 2] * 0 + 7;"),
      "wrong-answer",
      "out-of-bounds",
      "v[n + 2]",
    ],
    [
      inMain("cout << a[n + 5] + 7;", "int a[3], large[1500][1500];"),
      "wrong-answer",
      "out-of-bounds",
      "a[n + 5]",
    ],
    [inMain("cout << vector<int>().at(n);"), "runtime-error", "std::out_of_range", ".at(n)"],
    [
      inMain("vector<int> none; cout << (n > 1 ? 7 : none[0] * 0);"),
      "wrong-answer",
      "on the input",
      "none[0]",
    ],
    [inMain("for (;;);"), "time-limit", "endless-loop", "for (;;)"],
    [inMain('for (;;) puts("0");'), "output-limit", "too much output"],
    [
      inMain("cout << f(n);", "int f(int n) { return n < 0 ? 0 : f(n ^ 1) * 3 % 7 + 1; }"),
      "runtime-error",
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
  ] as [string, string, string, string?][]) {
    await expectReport(page, "Swan Lake", "a.cpp", code, { verdict, says: [says], line });
  }
});
