/** A C++ program that reads one number, `n`, and then does something. */
export function inMain(body: string, before = ""): string {
  return `#include <bits/stdc++.h>\nusing namespace std;\n${before}\nint main() {\n  int n; cin >> n;\n  ${body}\n}\n`;
}
