// Iceberg, with a recursive search.
const [, cols, ...heights] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
const steps = [-cols, -1, 1, cols];

function pieceSize(cell, seen) {
  if (heights[cell] === 0 || seen[cell]) return 0;
  seen[cell] = 1;
  return steps.reduce((size, step) => size + pieceSize(cell + step, seen), 1);
}

let ice = [...heights.keys()].filter((cell) => heights[cell] > 0);
let year = 0;
while (ice.length > 0 && pieceSize(ice[0], new Uint8Array(heights.length)) === ice.length) {
  const losses = ice.map((cell) => steps.filter((step) => heights[cell + step] === 0).length);
  ice.forEach((cell, index) => (heights[cell] = Math.max(0, heights[cell] - losses[index])));
  ice = ice.filter((cell) => heights[cell] > 0);
  year += 1;
}
console.log(ice.length > 0 ? year : 0);
