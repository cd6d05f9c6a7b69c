// What the page finds by reading a C or C++ program. These tests need no browser.

import { parser } from "@lezer/cpp";
import { expect, test } from "vitest";
import { shortAllocation } from "../page/runtimes/clang/allocation";
import { dependsOnOrder } from "../page/runtimes/clang/order";
import { takenName } from "../page/runtimes/clang/taken";
import { walkOfUnordered } from "../page/runtimes/clang/unordered";
import { unsetVariable } from "../page/runtimes/clang/unset";
import { doubtsOfWidths } from "../page/runtimes/clang/widths";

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

function isUnset(body: string): boolean {
  const text = `${BEFORE}int main() {\n${body}\n}`;
  return unsetVariable(text, parser.parse(text).topNode) !== undefined;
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

test("a variable is found if its first use reads it, and not otherwise", () => {
  const unset = [
    "int x; for (;;) x = max(x, 1);",
    "int x, y = 0; while (y) x++;",
    "long long x; x += 2;",
    "int x; if (n > x) x = n;",
  ];
  const set = [
    "int x, y; cin >> x >> y; x += y;",
    "int x; std::cin >> x; x++;",
    "int x; scanf(format, &x); x++;",
    "int x, y; tie(x, y) = cell; x++;",
    "int x, y; x = y = 0; x++;",
    "int i; for (i = 0; i < n; i++);",
    "static int x; x++;",
    "int x{}; x++; best++;",
  ];
  expect(unset.filter((body) => !isUnset(body))).toEqual([]);
  expect(set.filter(isUnset)).toEqual([]);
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

test("a name is taken only for a global variable, and only by its headers", () => {
  const taken = (header: string, code: string): string | undefined => {
    const text = `#include <${header}>\n${code}`;
    return takenName(text, parser.parse(text).topNode)?.what;
  };
  expect(taken("iostream", "bool seen[9], select[9];")).toBe("select");
  expect(taken("bits/stdc++.h", "vector<int> alarm(9);")).toBe("alarm");
  expect(taken("iostream", "int alarm;")).toBeUndefined();
  expect(taken("cstdio", "bool select[9];")).toBeUndefined();
  expect(taken("iostream", "void f(int time); int main() { int select; }")).toBeUndefined();
});

test("a plain long calls only a failure into question, and its limit a pass too", () => {
  const doubts = (code: string) => doubtsOfWidths(code).map(({ reason, only }) => [reason, only]);
  expect(doubts("unsigned long n;")).toEqual([["narrow-long", "failure"]]);
  expect(doubts("auto n = 1L << 40;")).toEqual([["narrow-long", "failure"]]);
  expect(doubts("int n = LONG_MAX;")).toEqual([["long-limit", undefined]]);
  expect(doubts("int n = numeric_limits<long>::max();")).toEqual([["long-limit", undefined]]);
  expect(doubts("long long n = LLONG_MAX - 1LL; long double x;")).toEqual([]);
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
