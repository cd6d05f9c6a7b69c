const fs = require("fs");
const lines = fs.readFileSync(process.platform === "linux" ? "/dev/stdin" : "input.txt").toString().trim().split("\n");
let at = 0;
const answers = [];
while (true) {
  const [w, h] = lines[at++].split(" ").map(Number);
  if (w === 0 && h === 0) break;
  const map = lines.slice(at, at + h).map((line) => line.split(" ").map(Number));
  at += h;
  const dfs = (y, x) => {
    if (y < 0 || x < 0 || y >= h || x >= w || map[y][x] === 0) return;
    map[y][x] = 0;
    dfs(y + 1, x);
    dfs(y - 1, x);
    dfs(y, x + 1);
    dfs(y, x - 1);
  };
  let count = 0;
  for (let y = 0; y < h; y++) {
    for (let x = 0; x < w; x++) {
      if (map[y][x] === 1) {
        count++;
        dfs(y, x);
      }
    }
  }
  answers.push(count);
}
console.log(answers.join("\n"));
