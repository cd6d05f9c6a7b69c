// The catalogue's module has 32-bit sizes and a small stack. It must still answer as the command does.

import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { check, initSync, type PageHost, problems } from "../generated/catalogue";
import { meltgrid } from "./support/command";

initSync({ module: readFileSync(new URL("../generated/catalogue_bg.wasm", import.meta.url)) });

for (const { number } of problems()) {
  test(`problem ${number} accepts the command's answers`, { tags: "corpus" }, async () => {
    // A fast clock shortens the search. The largest grids run however long they take.
    vi.spyOn(performance, "now").mockImplementation(() => process.uptime() * 10_000);
    const host: PageHost = {
      async run({ input }) {
        const stdout = meltgrid(["solve", `${number}`], { input });
        return { ending: "finished", stdout, stderr: "", milliseconds: 1, grownBytes: 0 };
      },
      async prepareInspection() {},
      progress() {},
    };
    const program = { fileName: "main.py", text: "", built: { isBuilt: true, messages: "" } };
    const report = await check(number, program, host);
    expect(report.verdict, report.failure?.input.slice(0, 500)).toBe("accepted");
  });
}
