const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [M, N] = lines.shift().split(" ").map(Number);
const box = lines.map((l) => l.split(" ").map(Number));
let queue = [];
box.forEach((row, i) => row.forEach((v, j) => { if (v === 1) queue = [[i, j]]; }));
let days = -1;
while (queue.length) {
  const next = [];
  for (const [x, y] of queue)
    for (const [a, b] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]])
      if (a >= 0 && a < N && b >= 0 && b < M && box[a][b] === 0) { box[a][b] = 1; next.push([a, b]); }
  queue = next;
  days++;
}
console.log(box.some((row) => row.includes(0)) ? -1 : days);
