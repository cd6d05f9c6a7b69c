const [head, ...rows] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [R, C] = head.split(" ").map(Number);
let lake = rows.map((row) => [...row]);
const swans = lake.flatMap((row, r) => row.flatMap((cell, c) => (cell === "L" ? [[r, c]] : [])));
const water = (r, c) => r >= 0 && c >= 0 && r < R && c < C && lake[r][c] !== "X";
function meet() {
  const seen = new Set([swans[0].join()]), todo = [swans[0]];
  for (const [r, c] of todo)
    for (let a = r - 1; a <= r + 1; a++)
      for (let b = c - 1; b <= c + 1; b++)
        if (water(a, b) && !seen.has(`${a},${b}`)) seen.add(`${a},${b}`), todo.push([a, b]);
  return seen.has(swans[1].join());
}
let day = 0;
do {
  lake = lake.map((row, r) => row.map((cell, c) => (water(r - 1, c) || water(r + 1, c) || water(r, c - 1) || water(r, c + 1) ? "." : cell)));
  day++;
} while (!meet());
console.log(day);
