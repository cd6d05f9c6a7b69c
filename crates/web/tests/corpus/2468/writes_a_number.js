const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const N = Number(input.shift());
const map = input.map((line) => line.split(" ").map(Number));

let answer = 0;
for (let rain = 0; rain <= 100; rain++) {
  const wet = map.map((row) => row.map((h) => h <= rain));
  let count = 0;
  for (let i = 0; i < N; i++) {
    for (let j = 0; j < N; j++) {
      if (wet[i][j]) continue;
      count++;
      wet[i][j] = true;
      const stack = [[i, j]];
      while (stack.length) {
        const [y, x] = stack.pop();
        for (const [ny, nx] of [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]]) {
          if (wet[ny]?.[nx] !== false) continue;
          wet[ny][nx] = true;
          stack.push([ny, nx]);
        }
      }
    }
  }
  answer = Math.max(answer, count);
}
process.stdout.write(answer);
