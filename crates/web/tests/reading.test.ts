// What the page finds by reading a C or C++ program. These tests need no browser.

import { parser } from "@lezer/cpp";
import { expect, test } from "vitest";
import { orderedCall } from "../page/runtimes/clang/order";
import { unsetVariable } from "../page/runtimes/clang/unset";

const BEFORE = `int seen[9][9], best, n;
queue<int> waiting;
int read() { int x; cin >> x; return x; }
int take() { int x = waiting.front(); waiting.pop(); return x; }
int mark(int y) { seen[y][0] = 1; return y < n ? mark(y + 1) : 0; }
int areas() { memset(seen, 0, sizeof seen); return 0; }
int through() { return mark(0); }
int square(int x) { int best = x; best *= x; return best; }
int first(vector<int> &row) { return row[0]++; }
int copied(vector<int> row) { return row[0]++; }
`;

function isOrdered(body: string): boolean {
  const text = `${BEFORE}int main() {\n${body}\n}`;
  return orderedCall(text, parser.parse(text).topNode) !== undefined;
}

function isUnset(body: string): boolean {
  const text = `${BEFORE}int main() {\n${body}\n}`;
  return unsetVariable(text, parser.parse(text).topNode) !== undefined;
}

test("a call is found if one argument changes what another uses, and not otherwise", () => {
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
  ];
  const free = [
    "best = max(best, through());",
    "seen[0][0] = max(seen[0][0], mark(1) + 1);",
    "f(n, mark(n));",
    "f(best, square(2), square(3));",
    "f(copied(row), copied(row));",
    "f(waiting.front(), waiting.size());",
    "waiting.push({read(), read()});",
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
