function solve(text) {
  const [[m, n], ...box] = text.trim().split("\n").map((line) => line.split(" ").map(Number));
  const queue = [];
  box.forEach((row, y) => row.forEach((cell, x) => cell === 1 && queue.push([y, x])));
  let last = 1;
  for (let head = 0; head < queue.length; head++) {
    const [y, x] = queue[head];
    last = box[y][x];
    for (const [r, c] of [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]]) {
      if (r < 0 || c < 0 || r >= n || c >= m || box[r][c] !== 0) continue;
      box[r][c] = last + 1;
      queue.push([r, c]);
    }
  }
  console.log(box.some((row) => row.includes(0)) ? -1 : last - 1);
}

process.stdin.on("data", (data) => solve(data.toString()));
