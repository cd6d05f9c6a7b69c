import { unzipSync } from "fflate";
import { Key } from "selenium-webdriver";
import { expect } from "vitest";
import { type Page, test } from "./support/page";

async function expectAnswer(page: Page, answer: number): Promise<void> {
  const agreed = `${answer} ✓`;
  await expect
    .poll(() => page.texts("tbody td:nth-child(2)"))
    .toEqual([agreed, agreed, agreed, agreed, `${agreed} checked`]);
}

/** Drags along a picture of one row, with no move between the cells that are named. */
async function drag(page: Page, cols: number, ...cells: number[]): Promise<void> {
  const origin = await page.find(".paintable");
  const { width } = await origin.getRect();
  const [first, ...rest] = cells.map((cell) => ({
    origin,
    x: Math.round(((cell + 0.5) / cols - 0.5) * width),
    y: 0,
    duration: 0,
  }));
  const actions = page.driver
    .actions()
    .move(first ?? {})
    .press();
  await rest
    .reduce((actions, place) => actions.move(place), actions)
    .release()
    .perform();
}

test("every puzzle is solved five ways", async ({ page }) => {
  for (const [puzzle, grid, answer] of [
    ["swans", "LXXXL", 2],
    ["iceberg", "3 5\n0 0 0 0 0\n0 4 1 4 0\n0 0 0 0 0\n", 1],
    ["cheese", "0000000\n0111110\n0111110\n0000000", 3],
  ] as const) {
    await page.open({ view: "explore", puzzle, grid });
    await expectAnswer(page, answer);
  }
});

test("each solver's work is shown in all and by step, and both players agree", async ({ page }) => {
  await page.open({ view: "explore", puzzle: "swans", grid: "LXXXXXL" });
  await page.sees(".efforts", "Nothing has melted yet");
  await page.fill("input[type=range]", "2");
  await expect.poll(() => page.texts(".workers dd")).toEqual("34 10 20 13 3 7 8 0 7".split(" "));
  await page.open({ view: "explore", puzzle: "swans", grid: `L${"X".repeat(99)}L` });
  await expectAnswer(page, 50);
  await page.press("Play");
  await expect.poll(() => page.texts(".play")).toEqual(["Pause", "Pause"]);
  await page.press("Pause", ".efforts");
  await expect.poll(() => page.texts(".play")).toEqual(["Play", "Play"]);
});

test("a quick stroke has no holes, a swan leaves no track, and each stroke is one undo", async ({
  page,
}) => {
  await page.open({ view: "explore", puzzle: "swans", grid: "L.......L" });
  await page.press("ice");
  await drag(page, 9, 1, 6);
  await page.holds("1 9\nLXXXXXX.L");
  await drag(page, 9, 2, 5);
  await page.press("swan");
  await drag(page, 9, 0, 1, 2, 4);
  await page.holds("1 9\n.XXXLXX.L");
  await page.press("Undo");
  await page.holds("1 9\nLXXXXXX.L");
  await page.control("z");
  await page.holds("L.......L");
  await page.press("Redo");
  await page.press("Redo");
  await page.holds("1 9\n.XXXLXX.L");
});

test("the keyboard paints, and a link carries the result", async ({ page }) => {
  await page.open({ view: "explore", puzzle: "swans", grid: "L...L" });
  await page.press("ice");
  await page.find(".paintable");
  await page.keys(Key.TAB, Key.ARROW_RIGHT, Key.SPACE, Key.ARROW_RIGHT, Key.ENTER);
  await page.holds("1 5\nLXX.L");
  const link = await page.copied("Copy a link");
  expect(link).toBe(`${page.address}#view=explore&puzzle=swans&grid=1+5%0ALXX.L%0A`);
});

test("bad input shows its place and cause as text, and no answer", async ({ page }) => {
  await page.open({ view: "explore", puzzle: "swans", grid: "LXL" });
  await expectAnswer(page, 1);
  const long = (last: string): string => `${"XXX\n".repeat(40)}LXL\n${last}\n`;
  for (const last of [".<b", ".<i"]) {
    await page.openFile("lake.txt", long(last));
    await page.sees(
      "[role=alert]",
      "Line 42, column 2: This is not a cell of this puzzle. Found <, expected",
    );
    await expect.poll(() => page.texts(".marked")).toEqual([last]);
    expect(await page.texts(".faulty")).toEqual(["<"]);
  }
  const isInSight = () => {
    const [mark, frame] = [".marked", ".cm-scroller"].map((it) =>
      document.querySelector(it)?.getBoundingClientRect(),
    );
    return mark && frame && mark.top >= frame.top && mark.bottom <= frame.bottom + 1;
  };
  await expect.poll(() => page.run(isInSight)).toBe(true);
  expect(await page.texts(".solvers h2, .board")).toEqual([]);
  await page.openFile("lake.txt", Buffer.from("\ufeff1 3\r\nLXL\r\n", "utf16le"));
  await expectAnswer(page, 1);
  expect(await page.texts("[role=alert]")).toEqual([]);
  await page.openFile("lake.txt", "");
  await page.sees(".stage", "There is no picture");
  expect(await page.texts("[role=alert]")).toEqual([]);
});

test("the picture stays where it is while notices come and go during a stroke", async ({
  page,
}) => {
  const sea = "0 0 0 0 0 0 0\n";
  await page.open({ view: "explore", puzzle: "iceberg", grid: `3 7\n${sea}0 5 5 5 5 5 0\n${sea}` });
  await page.press("sea");
  const origin = await page.find(".paintable");
  const place = () => JSON.stringify(document.querySelector(".paintable")?.getBoundingClientRect());
  const before = await page.run(place);
  const cell = (await origin.getRect()).width / 7;
  await page.driver.actions().move({ origin }).press().perform();
  await page.sees(".grid-source", "only icebergs that start in one piece");
  await page.sees(".grid-source", "Earlier grids (1)");
  expect(await page.run(place)).toBe(before);
  await page.driver
    .actions()
    .move({ origin, x: Math.round(2 * cell), y: 0 })
    .perform();
  await page.holds(`3 7\n${sea}0 5 5 0 0 0 0\n${sea}`);
  await expect.poll(() => page.texts(".grid-source .notice")).toEqual([]);
  expect(await page.run(place)).toBe(before);
  await page.driver.actions().release().perform();
});

test("a large lake has a link, and says that it cannot be painted on", async ({ page }) => {
  await page.open({ view: "explore", puzzle: "swans" });
  await page.sees(".read-time", "24×48");
  await page.generate("noise", 101, 120);
  await page.sees(".stage", "Only grids of up to 100 a side");
  const link = await page.copied("Copy a link");
  await page.press("Undo");
  await page.sees(".read-time", "24×48");
  await page.run((link) => location.assign(link.slice(0, -99)), link);
  await page.sees("[role=alert]", "cut short or damaged");
  await page.run((link) => location.assign(link), link);
  await page.sees(".read-time", "101×120");
  expect(await page.copied("Copy a link")).toBe(link);
});

test("the picture and the test set can be saved", async ({ page }) => {
  await page.open({ view: "explore", puzzle: "cheese", grid: "000\n010\n000" });
  expect((await page.saved("PNG")).toString("latin1", 1, 4)).toBe("PNG");
  expect((await page.saved("GIF")).toString("latin1", 0, 6)).toBe("GIF89a");
  const files = unzipSync(await page.saved("Test set"));
  expect(Buffer.from(files["001-sample-1.out"] ?? []).toString()).toBe("4\n");
  expect(Object.keys(files)).toContainEqual(expect.stringMatching(/-solid-100x100\.in$/));
});
