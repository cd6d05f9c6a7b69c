const [head, ...board] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" "));
const [N, M] = head.map(Number);
let hours = 0;
while (board.some((row) => row.includes("1"))) {
  const touched = board.map((row) => row.map(() => 0)), todo = [[0, 0]];
  for (const [x, y] of todo)
    for (const [a, b] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]])
      if (a >= 0 && b >= 0 && a < N && b < M && touched[a][b]++ === 0 && board[a][b] === 0) todo.push([a, b]);
  touched.forEach((row, x) => row.forEach((count, y) => count >= 2 && (board[x][y] = 0)));
  hours++;
}
console.log(hours);
