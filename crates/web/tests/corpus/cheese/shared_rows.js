const [[n, m], ...board] = require("fs").readFileSync("dev/stdin", "utf8").trim().split("\n").map((l) => l.split(" ").map(Number));
let hours = 0;
while (board.some((row) => row.includes(1))) {
  const touched = new Array(n).fill(new Array(m).fill(0));
  const queue = [[0, 0]];
  while (queue.length > 0) {
    const [r, c] = queue.shift();
    for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (board[y]?.[x] === undefined) continue;
      if (touched[y][x]++ === 0 && board[y][x] === 0) queue.push([y, x]);
    }
  }
  touched.forEach((row, r) => row.forEach((count, c) => count > 1 && (board[r][c] = 0)));
  hours++;
}
console.log(hours);
