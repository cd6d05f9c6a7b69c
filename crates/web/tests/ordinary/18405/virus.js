const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
const input = [];
rl.on("line", (line) => input.push(line.split(" ").map(Number))).on("close", () => {
  const [n] = input[0];
  const tube = input.slice(1, n + 1);
  const [s, x, y] = input[n + 1];
  const queue = [];
  tube.forEach((row, r) => row.forEach((v, c) => v && queue.push([v, r, c, 0])));
  queue.sort();
  for (let head = 0; head < queue.length; head++) {
    const [v, r, c, t] = queue[head];
    if (t === s) break;
    for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (nr >= 0 && nc >= 0 && nr < n && nc < n && tube[nr][nc] === 0) {
        tube[nr][nc] = v;
        queue.push([v, nr, nc, t + 1]);
      }
    }
  }
  console.log(tube[x - 1][y - 1]);
  process.exit();
});
