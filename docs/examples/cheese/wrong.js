// Cheese, with a mistake for `meltgrid stress` to find.
const text = require("fs").readFileSync(0, "utf8");
let [, cols, ...board] = text.trim().split(/\s+/).map(Number);

const sides = (cell) => [cell - cols, cell - 1, cell + 1, cell + cols];
const sidesOnAir = (cell) => sides(cell).filter((side) => board[side] === 0).length;

let hours = 0;
while (board.includes(1)) {
  board = board.map((value, cell) => (value === 1 && sidesOnAir(cell) < 2 ? 1 : 0));
  hours += 1;
}
console.log(hours);
