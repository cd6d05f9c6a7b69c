const [[R, C], ...board] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((l) => l.trim().split(" ").map(Number));
let hours = 0;
let last = 0;
while (true) {
  const seen = board.map((row) => row.map(() => false));
  const stack = [[0, 0]];
  seen[0][0] = true;
  let melted = 0;
  while (stack.length > 0) {
    const [r, c] = stack.pop();
    [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]].forEach(([nr, nc]) => {
      if (nr < 0 || nc < 0 || nr >= R || nc >= C || seen[nr][nc]) return;
      seen[nr][nc] = true;
      if (board[nr][nc] === 1) {
        board[nr][nc] = 0;
        melted++;
      } else {
        stack.push([nr, nc]);
      }
    });
  }
  if (melted === 0) break;
  hours++;
  last = melted;
}
console.log(hours + "\n" + last);
