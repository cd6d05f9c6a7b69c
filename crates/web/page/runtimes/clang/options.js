// How clang is called, by the page and by the tool that precompiles the standard library.

export const PRECOMPILED = "library.pch";
export const STREAMS = "streams.o";

export const C_OPTIONS = [
  ..."-DONLINE_JUDGE -DBOJ -isystem fallback -fno-finite-loops -fno-color-diagnostics".split(" "),
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  // GCC builds `0 <= x < n`, which is a common mistake and one that the runs can show.
  "-Wno-error=parentheses",
];

/** This toolchain's library is built without exceptions. GCC only warns of most narrowing, and of `register`. */
export const CPP_OPTIONS = [
  ...C_OPTIONS,
  "-fno-exceptions",
  "-Wno-error=c++11-narrowing",
  "-Wno-register",
];

/** With GCC, `bits/stdc++.h` also brings in POSIX, whose names then clash with a program's own. */
const POSIX =
  '#include <unistd.h>\nextern "C" int pipe(int*), dup(int), nice(int), fork(), pause(), kill(int, int);';

/**
 * The files that lie beside the program.
 * @param {string} watch
 * @param {string} qsort
 * @param {string} everything
 */
export function headers(watch, qsort, everything) {
  return {
    "watch.h": watch,
    "qsort.h": qsort,
    "all.h": `#include "watch.h"\n#include <bits/stdc++.h>\n${POSIX}\n`,
    fallback: { bits: { "stdc++.h": everything } },
  };
}
