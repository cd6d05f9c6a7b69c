// Prints the page's timings. It judges none of them.

import { expect } from "vitest";
import { fromProject, test } from "../tests/support/page";

for (const path of ["swans/wrong.py", "iceberg/wrong.py", "swans/wrong.cpp", "cheese/wrong.js"]) {
  test(path, async ({ page }) => {
    const [puzzle = "", fileName = ""] = path.split("/");
    await page.open({ view: "check", puzzle });
    await page.run(() => {
      const note = () =>
        performance.mark(document.querySelector<HTMLElement>(".result")?.dataset.phase ?? "");
      new MutationObserver(note).observe(document.body, {
        subtree: true,
        attributeFilter: ["data-phase"],
      });
    });
    await page.start(puzzle, fileName, fromProject(`docs/examples/${path}`));
    expect(await page.verdict()).toBe("wrong-answer");
    const seconds = (from: string, to: string) =>
      page.run(
        (from, to) => (performance.measure("", from, to).duration / 1e3).toFixed(1),
        from,
        to,
      );
    console.log(
      `${path}: loaded in ${await seconds("loading", "building")} s, explained in ${await seconds("building", "done")} s`,
    );
  });
}

for (const family of ["solid", "critical", "maze", "stairs"]) {
  test(family, async ({ page }) => {
    await page.open({ view: "explore", puzzle: "swans" });
    await page.generate(family, 1500, 1500);
    await page.sees(".read-time", "1500×1500");
    console.log(`${family}: ${await page.texts(".read-time")}`);
  });
}
