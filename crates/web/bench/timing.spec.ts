// Prints the page's timings. It judges none of them.

import { expect } from "@playwright/test";
import { button, fromProject, result, start, test } from "../tests/support";

for (const [puzzle, path] of [
  ["Swan Lake", "swans/wrong.py"],
  ["Iceberg", "iceberg/wrong.py"],
  ["Swan Lake", "swans/wrong.cpp"],
  ["Cheese", "cheese/wrong.js"],
] as const) {
  test(path, async ({ page }) => {
    await page.evaluate(() => {
      const note = () =>
        performance.mark(document.querySelector<HTMLElement>(".result")?.dataset.phase ?? "");
      new MutationObserver(note).observe(document.body, {
        subtree: true,
        attributeFilter: ["data-phase"],
      });
    });
    await start(page, puzzle, path, fromProject(`docs/examples/${path}`));
    await expect(await result(page)).toContainText("mistake");
    const seconds = (from: string, to: string) =>
      page.evaluate(
        ([from, to]) => (performance.measure("", from, to).duration / 1e3).toFixed(1),
        [from, to],
      );
    console.log(
      `${path}: loaded in ${await seconds("loading", "building")} s, explained in ${await seconds("building", "done")} s`,
    );
  });
}

for (const family of ["solid", "critical", "maze", "stairs"]) {
  test(family, async ({ page }) => {
    await button(page, "Explore a grid").click();
    await page.getByLabel("Shape").selectOption(family);
    for (const side of ["Rows", "Columns"]) await page.getByLabel(side).fill("1500");
    await button(page, "Generate").click();
    await expect(page.locator(".read-time")).toContainText("1500×1500");
    console.log(`${family}: ${await page.locator(".read-time").innerText()}`);
  });
}
