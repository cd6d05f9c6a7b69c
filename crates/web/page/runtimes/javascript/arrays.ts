// The methods of arrays in which Node differs from Firefox and WebKit.

import type { System } from "./system";

type Comparison = (a: unknown, b: unknown) => number;
const { shift, sort } = Array.prototype;

/** In an array that is longer than this, Node's `shift` moves every element. */
const LONG_ARRAY = 16_000;
/** Moving this many elements is a good part of any time limit. */
const MANY_MOVES = 5e8;

export function arrayMethods(system: System): object {
  let moves = 0;
  return {
    shift(this: unknown[]): unknown {
      if (this.length > LONG_ARRAY) moves += this.length;
      if (moves > MANY_MOVES) system.doubt("long-shift");
      return shift.call(this);
    },

    /**
     * Node asks of a comparison only whether it is below zero, so `(a, b) => a > b` leaves an array as it was.
     * The others would sort that array, and so are given only the answer to Node's question.
     */
    sort(this: unknown[], compare?: Comparison): unknown[] {
      if (typeof compare !== "function") return sort.call(this, compare);
      // The plus refuses a BigInt, as Node does.
      const isBefore = (a: unknown, b: unknown): boolean => +compare(a, b) < 0;
      return sort.call(this, (a, b) => (isBefore(a, b) ? -1 : Number(isBefore(b, a))));
    },

    toSorted(this: unknown[], compare?: Comparison): unknown[] {
      return [...this].sort(compare);
    },
  };
}
