const fs = require("fs");
const lines = fs.readFileSync("/dev/stdin").toString().trim().split("\n");
const n = parseInt(fs.readFileSync("/dev/stdin", "utf8"));
const town = lines.slice(1).map((line) => line.split("").map(Number));
const sizes = [];
for (let y = 0; y < n; y++) {
  for (let x = 0; x < n; x++) {
    if (!town[y][x]) continue;
    const queue = [[y, x]];
    town[y][x] = 0;
    for (const [r, c] of queue) {
      for (const [a, b] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
        if (town[a]?.[b]) {
          town[a][b] = 0;
          queue.push([a, b]);
        }
      }
    }
    sizes.push(queue.length);
  }
}
sizes.sort((a, b) => a - b);
console.log(sizes.length);
for (const size of sizes) console.log(size);
