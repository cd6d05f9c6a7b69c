// What the page finds by reading a C or C++ program. These tests need no browser.

import { parser } from "@lezer/cpp";
import { expect, test } from "vitest";
import { shortAllocation } from "../page/runtimes/clang/allocation";
import { mended } from "../page/runtimes/clang/mends";
import { dependsOnOrder } from "../page/runtimes/clang/order";
import { walkOfUnordered } from "../page/runtimes/clang/unordered";
import { widened } from "../page/runtimes/clang/widths";

const BEFORE = `int seen[9][9], best, n;
queue<int> waiting;
int read() { int x; cin >> x; return x; }
int take() { int x = waiting.front(); waiting.pop(); return x; }
int mark(int y) { seen[y][0] = 1; return y < n ? mark(y + 1) : 0; }
int areas() { memset(seen, 0, sizeof seen); return 0; }
int through() { return mark(0); }
int square(int x) { int best = x; best *= x; return best; }
int first(vector<int> &row) { return row[0]++; }
int grow() { return ++n; }
int fill(int y, vector<int> &row) { return row[y] = 1; }
int copied(vector<int> row) { return row[0]++; }
`;

function isOrdered(body: string): boolean {
  const text = `${BEFORE}int main() {\n${body}\n}`;
  return dependsOnOrder(text, parser.parse(text).topNode) !== undefined;
}

test("an expression is found if one part changes what another uses, and not otherwise", () => {
  const ordered = [
    "make_pair(read(), read());",
    "Point p(read(), read());",
    "f(getchar() - 48, getchar() - 48);",
    "v.emplace_back(take(), take());",
    'printf("%d %d", areas(), through());',
    "f(through(), seen[0][0]);",
    "best = max(mark(0), mark(1));",
    "f(first(row), row[0]);",
    "f(row[head++], row[head]);",
    "auto next = [&]() { return ++at; }; f(next(), next());",
    "best = n + grow();",
    "seen[0][n] = grow();",
    "seen[n++][0] = mark(0);",
  ];
  const free = [
    "best = max(best, through());",
    "seen[0][0] = max(seen[0][0], mark(1) + 1);",
    "f(n, mark(n));",
    "f(best, square(2), square(3));",
    "f(copied(row), copied(row));",
    "f(waiting.front(), waiting.size());",
    "waiting.push({read(), read()});",
    "best = mark(0) + mark(1);",
    "seen[0][0] = seen[0][0] + mark(1);",
    "n += grow();",
    "if (n && grow()) cout << n << grow();",
    "seen[y][0] = fill(y, row);",
  ];
  expect(ordered.filter((line) => !isOrdered(line))).toEqual([]);
  expect(free.filter(isOrdered)).toEqual([]);
});

test("a walk through an unordered container is found, and a look-up is not", () => {
  const isWalked = (body: string): boolean => {
    const text = `unordered_set<int> one, many[9];\nint main() {\n${body}\n}`;
    return walkOfUnordered(text, parser.parse(text).topNode) !== undefined;
  };
  const walks = [
    "for (int x : one);",
    "for (int x : many[i]);",
    "std::unordered_map<int, int> own; return own.begin()->first;",
  ];
  const others = ["if (one.find(1) != one.end());", "set<int> none; for (int x : none);"];
  expect(walks.filter((body) => !isWalked(body))).toEqual([]);
  expect(others.filter(isWalked)).toEqual([]);
});

test("a name is changed only where GCC's headers leave it free", () => {
  const mend = (header: string, name: string): string => {
    const text = `#include <${header}>\nint ${name}; // ${name}\nint n = ${name} + set.${name}(1);`;
    return mended(text, [{ words: `reference to '${name}' is ambiguous` }]);
  };
  expect(mend("iostream", "visit")).toBe(
    "#include <iostream>\nint visit__renamed; // visit\nint n = visit__renamed + set.visit(1);",
  );
  expect(mend("iostream", "count")).toContain("count__renamed");
  for (const [header, name] of [
    ["algorithm", "count"],
    ["iostream", "left"],
    ["bits/stdc++.h", "visit"],
    ["variant", "visit"],
  ] as const) {
    expect(mend(header, name)).not.toContain("__renamed");
  }
});

test("a long gets 64 bits, with its constants, its limits and its formats", () => {
  expect(
    widened('unsigned long n = 1L << 40 | 0xFUL; printf("%lu %3ld long", n%ld, LONG_MAX);'),
  ).toBe('unsigned long long n = 1LL << 40 | 0xFULL; printf("%llu %3lld long", n%ld, LLONG_MAX);');
  expect(widened("long n = ULONG_MAX;")).toBe("long long n = ULLONG_MAX;");
  const wideAlready =
    'long long n = LLONG_MAX - 1LL; long double x = 1.5L; int a1L; f("%lld %lf");';
  expect(widened(wideAlready)).toBe(wideAlready);
});

test("an allocation is found if its size leaves out that of an element", () => {
  const isShort = (code: string): boolean => shortAllocation(code) !== undefined;
  const short = [
    "int **rows = (int **)malloc(n * sizeof(int));",
    "char **rows; rows = calloc(n, sizeof(char));",
    "int n, *sizes; sizes = malloc(n * n);",
  ];
  const enough = [
    "int **rows = malloc(n * sizeof(int *)); rows[0] = malloc(m * sizeof(int));",
    "int **rows = malloc(n * sizeof *rows);",
    "int *sizes = malloc(sizeof(int) * n);",
    "int n; char *row = malloc(n + 1);",
  ];
  expect(short.filter((code) => !isShort(code))).toEqual([]);
  expect(enough.filter(isShort)).toEqual([]);
});
