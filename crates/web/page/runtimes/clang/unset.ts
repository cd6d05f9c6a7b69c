// Clang fills an unset number with a pattern that is negative. In `int best; … best = max(best, x);` that does
// no more harm than the 0 of the plain build, so neither would show the fault. No option changes the pattern.

/** How WebAssembly spells a constant of 0xAA bytes, with 32 bits and with 64, but for its last byte. */
const PATTERNS = [
  { start: [0x41, 0xaa, 0xd5, 0xaa, 0xd5], negative: 0x7a, positive: 0x02 },
  {
    start: [0x42, 0xaa, 0xd5, 0xaa, 0xd5, 0xaa, 0xd5, 0xaa, 0xd5, 0xaa],
    negative: 0x7f,
    positive: 0x00,
  },
];

/** Clears the sign of the pattern, in place, so that all code keeps its address. */
export function makeUnsetNumbersLarge(program: Uint8Array): void {
  for (const { start, negative, positive } of PATTERNS) {
    for (let at = program.indexOf(negative); at >= 0; at = program.indexOf(negative, at + 1)) {
      const first = at - start.length;
      if (start.every((byte, index) => program[first + index] === byte)) program[at] = positive;
    }
  }
}
