// Runs before a JavaScript program on Windows. Many programs read a file of their own unless they are on
// Linux, so they are told that they are. Node's own modules need the truth.
const { platform } = process;
Object.defineProperty(process, "platform", {
  get() {
    const caller = String(new Error().stack).split("\n")[2] ?? "";
    return /[ (]node:/.test(caller) ? platform : "linux";
  },
});
