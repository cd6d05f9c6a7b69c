const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [N, M] = input.shift().split(" ").map(Number);
const maze = input.map((line) => line.trim().split("").map(Number));
const dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]];

const queue = [[0, 0]];
const dist = Array.from({ length: N }, () => Array(M).fill(0));
dist[0][0] = 1;
while (queue.length) {
  const [x, y] = queue.shift();
  for (const [dx, dy] of dirs) {
    const nx = x + dx;
    const ny = y + dy;
    if (nx < 0 || ny < 0 || nx >= N || ny >= M) continue;
    if (maze[nx][ny] === 1 && dist[nx][ny] === 0) {
      dist[nx][ny] = dist[x][y] + 1;
      queue.push([nx, ny]);
    }
  }
}
console.log(dist[N - 1][M - 1]);
