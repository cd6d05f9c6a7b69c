import { expect } from "vitest";
import { fromProject, type Row, test } from "./support/page";
import { inMain } from "./support/programs";

test("wrong C++ is explained, an index gets its line, and an error its mark", async ({ page }) => {
  const says = ["joins-diagonally", "2x2"];
  await page.expectReport("swans", "a.cpp", fromProject("docs/examples/swans/wrong.cpp"), {
    verdict: "wrong-answer",
    says,
  });
  await page.expectRows("a.cpp", [
    [
      inMain("vector<int> v(1);\n  cout << v[n + 2] * 0 + 7;"),
      "not-judged",
      "out-of-bounds",
      "v[n + 2]",
    ],
    [inMain("int m = 1\n  cout << m;"), "compile-error", "expected ';'", "int m = 1"],
  ]);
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
  await page.expectRows("a.cpp", [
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
  ]);
});

const withIostream = (body: string, before = ""): string =>
  `#include <iostream>\nusing namespace std;\n${before}\nint main() {\n  ${body}\n}\n`;

test("what only GCC takes runs, and what only clang takes is refused", async ({ page }) => {
  const ofGcc =
    "bool seen[n] = {false,}, all[n][n] = {}; cout << 7 + seen[0] + all[0][0] + 0 * clock();";
  await page.expectRows("a.cpp", [
    [inMain(ofGcc).replace("int main", "main"), "wrong-answer", "got 7"],
    [
      withIostream("int count = 7, a[2];\n  memset(a, 0, 8); cout << count;"),
      "compile-error",
      "#include <cstring> (memset)",
      "memset",
    ],
    [inMain("\u00a0cout << 7;"), "compile-error", "only looks like a space", "cout << 7"],
  ]);
  const ownVisit = withIostream(
    "long big = 1L << 40;\n  cout << big + visit[0];",
    "bool visit[9];",
  );
  const text = await page.expectReport("swans", "a.cpp", ownVisit, {
    verdict: "wrong-answer",
    says: ["got 1099511627776"],
  });
  expect(text).not.toContain("C++14");
});

test("the rest of what GCC does otherwise is done so, or is in doubt", {
  tags: "thorough",
}, async ({ page }) => {
  for (const [code, verdict, says, line] of [
    [inMain("cout << 7 + visit[0];", "bool visit[9];"), "wrong-answer", "built as C++14"],
    [
      withIostream("cout << select[0];", "bool select[9];"),
      "compile-error",
      "already use the name select",
      "bool select",
    ],
    [withIostream("int select = 3, time = 4; cout << select + time;"), "wrong-answer", "got 7"],
    [
      inMain(`for (const char* text : {"-12 x", "+5", " ", "x", "-", "4294967296 ", "-2147483648"}) {
    istringstream in(text);
    int value = 7;
    in >> value;
    cout << value << "," << in.fail() << in.eof() << " ";
  }`),
      "wrong-answer",
      "got -12,00 5,01 7,11 0,10 0,11 2147483647,10 -2147483648,01",
    ],
    [inMain("int far[] = {1e9};"), "compile-error", "cannot be narrowed", "1e9"],
    [inMain("cout << max(std::int64_t(1) << 40, 1L);"), "wrong-answer", "got 1099511627776"],
    [inMain("cout << max(int64_t(n), 1LL);"), "compile-error", "no matching function"],
    [
      withIostream(
        'ios::sync_with_stdio(0);\n  int n, m = 7; cin >> n; scanf("%d", &m); cout << m;',
      ),
      "wrong-answer",
      "mixes two ways (cin, scanf)",
    ],
    [inMain('int m = 0; scanf("%d", m);'), "runtime-error", "Is an & missing"],
    [inMain("cout << 7 / (n / 5000);"), "runtime-error", "divides a whole number by zero"],
    [
      inMain("int best;\n  while (n--) best = max(best, n + 7);\n  cout << best;"),
      "not-judged",
      "C and C++ promise none",
    ],
    [inMain("char a[n] = {1}; cout << a[0];"), "not-judged", "this page's clang does not", "a[n]"],
  ] as Row[]) {
    await page.expectReport("swans", "a.cpp", code, { verdict, says: [says], line });
  }
});
