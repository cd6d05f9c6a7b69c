const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
const input = [];
rl.on("line", (line) => input.push(line)).on("close", () => {
  n = +input[0];
  const map = input.slice(1).map((row) => [...row].map(Number));
  const dfs = (r, c) => {
    if (r < 0 || c < 0 || r >= n || c >= n || map[r][c] === 0) return 0;
    return 1 + dfs(r + 1, c) + dfs(r - 1, c) + dfs(r, c + 1) + dfs(r, c - 1);
  };
  const sizes = [];
  for (let r = 0; r < n; r++)
    for (let c = 0; c < n; c++) if (map[r][c]) sizes.push(dfs(r, c));
  sizes.sort((a, b) => a - b);
  console.log([sizes.length, ...sizes].join("\n"));
  process.exit();
});
