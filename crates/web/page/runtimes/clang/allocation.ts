// Finds a `malloc` that may ask for too few bytes. This page has no sanitizer for the heap, and a program that
// writes past the end of a block fares differently under each library.

/** The place of the first such call, in code whose comments and literals are blanked out. */
export function shortAllocation(code: string): number | undefined {
  for (const call of code.matchAll(/\b(\w+)\s*=[^;=]*?\b(?:m|c|re)alloc\s*\(([^;]*)/g)) {
    const [, name, size = ""] = call;
    const isDeclaredAfter = (type: string): boolean =>
      new RegExp(String.raw`${type}\s*${name}\b`).test(code);
    // In `int **rows = malloc(n * sizeof(int))`, a pointer fits the room of an `int` only here.
    const isShort = isDeclaredAfter(String.raw`\*\s*\*`)
      ? !/\bsizeof[^)]*[*[]/.test(size)
      : isDeclaredAfter(String.raw`\b(int|long|short|double)\b[^;(]*\*`) &&
        !/\bsizeof\b/.test(size);
    if (isShort) return call.index;
  }
  return undefined;
}
