// The page gives the command's verdict, or says that it cannot give one. `corpus/README.md` has more.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, resolve } from "node:path";
import { afterAll, expect, onTestFinished } from "vitest";
import { meltgrid, ROOT } from "./support/command";
import { test } from "./support/page";

/** Each program lies in a folder that is named after its puzzle. */
const FOLDERS = process.env.CORPUS?.split(" ") ?? [
  "crates/web/tests/corpus",
  "crates/cli/tests/programs/learners",
  "docs/examples",
];
const PROGRAMS = FOLDERS.flatMap((folder) =>
  readdirSync(resolve(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => /^\w+\/\w+\.(c|cpp|py|js)$/.test(path))
    .map((path) => resolve(ROOT, folder, path)),
);
/** The programs to which the page may give no verdict, so that it cannot pass by never giving one. */
const UNCHECKABLE = readFileSync(`${import.meta.dirname}/corpus/uncheckable.txt`, "utf8");

const counts = { same: 0, "not checkable": 0, different: 0 };
afterAll(() => console.log(counts));

function verdictOfTheCommand(puzzle: string, path: string): string {
  const cwd = mkdtempSync(`${tmpdir()}/meltgrid-`);
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  return JSON.parse(meltgrid(["stress", puzzle, path, "--seed", "1", "--json"], { cwd })).verdict;
}

for (const path of PROGRAMS) {
  const [puzzle, fileName] = [basename(dirname(path)), basename(path)];
  test(`${puzzle}/${fileName}`, { tags: "corpus" }, async ({ page }) => {
    const expected = verdictOfTheCommand(puzzle, path);
    await page.start(puzzle, fileName, readFileSync(path, "utf8"));
    const verdict = await page.verdict();
    const reasons = await page.texts(".doubt, [data-phase=unsupported] > pre");
    const isUncheckable = ["not-judged", "unsupported"].includes(verdict) && reasons.length > 0;
    counts[isUncheckable ? "not checkable" : verdict === expected ? "same" : "different"]++;
    console.log(`${puzzle}/${fileName}: ${expected}; in the page ${verdict} ${reasons.join(" ")}`);
    if (isUncheckable) expect(UNCHECKABLE).toContain(`${puzzle}/${fileName}`);
    else expect(verdict, (await page.texts(".result")).join()).toBe(expected);
  });
}
