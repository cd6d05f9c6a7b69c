const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [n, m] = input[0].split(" ").map(Number);
const paper = input.slice(1).map((line) => line.split(" ").map(Number));

function dfs(x, y) {
  if (x < 0 || y < 0 || x >= n || y >= m || paper[x][y] === 0) return 0;
  paper[x][y] = 0;
  return 1 + dfs(x + 1, y) + dfs(x - 1, y) + dfs(x, y + 1) + dfs(x, y - 1);
}

let count = 0;
let widest = 1;
for (let i = 0; i < n; i++) {
  for (let j = 0; j < m; j++) {
    if (paper[i][j] === 1) {
      count++;
      widest = Math.max(widest, dfs(i, j));
    }
  }
}
console.log(count);
console.log(widest);
