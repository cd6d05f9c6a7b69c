// Runs before every JavaScript program, so that each path by which public solutions name their standard
// input leads there. The relative ones work in the root folder, and Windows has none of them.
const fs = require("fs");

const paths = ["./dev/stdin", "dev/stdin", ...(process.platform === "win32" ? ["/dev/stdin"] : [])];
const isStdin = (file) => paths.includes(file);

for (const name of ["readFileSync", "readFile"]) {
  const read = fs[name];
  fs[name] = (file, ...rest) => read(isStdin(file) ? 0 : file, ...rest);
}
const { createReadStream, openSync } = fs;
fs.openSync = (file, ...rest) => (isStdin(file) ? 0 : openSync(file, ...rest));
fs.createReadStream = (file, options) => {
  if (!isStdin(file)) return createReadStream(file, options);
  return createReadStream("", { ...(typeof options === "string" ? { encoding: options } : options), fd: 0 });
};
require("module").syncBuiltinESMExports();
