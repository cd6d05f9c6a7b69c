// How clang is called, by the page and by the tool that precompiles the standard library.

export const PRECOMPILED = "library.pch";

export const C_OPTIONS = [
  ..."-DONLINE_JUDGE -DBOJ -isystem fallback -fno-finite-loops -fno-color-diagnostics".split(" "),
  ...["type=3", "trace-pc", "no-prune"].flatMap((it) => ["-Xclang", `-fsanitize-coverage-${it}`]),
];

/** This toolchain's library is built without exceptions. GCC only warns of narrowing. */
export const CPP_OPTIONS = [...C_OPTIONS, "-fno-exceptions", "-Wno-c++11-narrowing"];

/**
 * The files that lie beside the program.
 * @param {string} watch
 * @param {string} everything
 */
export function headers(watch, everything) {
  return {
    "watch.h": watch,
    "all.h": '#include "watch.h"\n#include <bits/stdc++.h>\n',
    fallback: { bits: { "stdc++.h": everything } },
  };
}
