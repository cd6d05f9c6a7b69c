// Nothing that was typed or painted is lost.

import { until } from "selenium-webdriver";
import { expect } from "vitest";
import { type Page, test } from "./support/page";

async function expectEarlier(page: Page, ...texts: string[]): Promise<void> {
  const read = () => [...document.querySelectorAll(".earlier pre")].map((it) => it.textContent);
  await expect.poll(async () => (await page.run(read)).sort()).toEqual(texts.sort());
}

/** Opens the page anew, in a browser in which an earlier release has stored these. */
async function openWithStored(page: Page, stored: Record<string, string>): Promise<void> {
  await page.open();
  await page.run((stored) => {
    for (const [key, value] of Object.entries(stored))
      localStorage.setItem(`meltgrid.${key}`, value);
  }, stored);
  await page.driver.get("about:blank");
  await page.open();
}

test("code survives examples that are edited, a paste over it, a change of puzzle and a reload", async ({
  page,
}) => {
  await page.open({ puzzle: "cheese" });
  await page.paste("print('내 코드')");
  await page.press("Example");
  await page.press("Stop");
  await page.paste("// edited ");
  await page.press("Example");
  await page.press("Stop");
  await page.press("Swan Lake");
  await page.reload();
  await page.press("Earlier code (2)");
  await page.press("Open", ".earlier li:last-child");
  await page.holds("print('내 코드')");
  expect(await (await page.find(".source select")).getAttribute("value")).toBe("python");

  await (await page.find(".cm-content")).click();
  await page.control("a");
  await page.paste("print(2)");
  await page.reload();
  await page.holds("print(2)");
  await page.press("Earlier code (2)");
  await page.sees(".earlier", "print('내 코드')");
});

test("two tabs keep their own code", async ({ page, driver }) => {
  await page.open();
  await page.paste("shared = 1");
  const first = await driver.getWindowHandle();
  await driver.switchTo().newWindow("tab");
  await page.open();
  await page.holds("shared = 1");
  await page.paste("second;");
  const second = await driver.getWindowHandle();
  await driver.switchTo().window(first);
  await page.reload();
  await page.holds("shared = 1");
  await page.paste("first;");
  await driver.switchTo().window(second);
  await page.reload();
  await page.holds("second;shared = 1");
  await driver.close();
  await driver.switchTo().window(first);
  await page.reload();
  await page.holds("first;shared = 1");
  await expectEarlier(page, "second;shared = 1", "shared = 1");
});

test("a grid survives a reload, Back, another puzzle, Generate and a link", async ({
  page,
  driver,
}) => {
  await page.open({ view: "explore", puzzle: "swans" });
  await page.sees(".read-time", "24×48");
  await page.paste("1 3\nLXL\n");
  await page.holds("1 3\nLXL");
  await page.reload();
  await page.holds("1 3\nLXL");
  await page.press("Cheese");
  await page.sees(".read-time", "24×48");
  await driver.navigate().back();
  await page.holds("1 3\nLXL");
  await page.press("Generate");
  await page.sees(".read-time", "24×48");
  await page.open({ view: "explore", puzzle: "swans", grid: "LL" });
  await page.holds("LL");
  await page.reload();
  await page.press("Earlier grids (3)");
  await page.sees(".earlier", "1 3 LXL");
});

test("a grid from a link or from Generate comes back, however large", async ({ page }) => {
  await page.open({ view: "explore", puzzle: "swans", grid: "LXXL" });
  await page.holds("LXXL");
  await page.press("Generate");
  await page.sees(".read-time", "24×48");
  const first = await page.copied("Copy a link");
  await page.reload();
  await page.sees(".read-time", "24×48");
  await page.generate("ponds", 1500, 400);
  await page.sees(".read-time", "1500×400");
  await page.reload();
  await page.sees(".read-time", "1500×400");
  expect(await page.texts(".grid-source .notice")).toEqual([]);
  await page.press("Earlier grids (2)");
  await page.press("Open", ".earlier li:first-child");
  await page.sees(".read-time", "24×48");
  expect(await page.copied("Copy a link")).toBe(first);
  await page.press("Open", ".earlier li:last-child");
  await page.holds("LXXL");
});

test("Back shows the grid of its address, a second paste replaces the first, and an undo lasts", async ({
  page,
  driver,
}) => {
  await page.open({ view: "explore", puzzle: "swans", grid: "LXL" });
  await expect.poll(() => page.texts(".read-time")).toHaveLength(1);
  await page.open({ view: "explore", puzzle: "swans", grid: "LXXL" });
  await page.holds("LXXL");
  // WebKit's own Back passes over the entries that no click has made.
  await page.run(() => history.back());
  await page.holds("LXL");
  const copies = () => Object.values(localStorage).filter((json) => json.includes('"LXL"')).length;
  expect(await page.run(copies)).toBe(1);
  for (const grid of ["LX\nXL\n", "L.\n.L\n"]) {
    await page.paste(grid);
    await page.holds(grid);
    await page.sees(".read-time", "2×2");
  }
  await page.press("Undo");
  await page.holds("LX\nXL");
  // This is what closing the tab forgets.
  await page.run(() => sessionStorage.clear());
  await driver.get("about:blank");
  await page.open({ view: "explore" });
  await page.holds("LX\nXL");
});

test("Restore brings back what Example replaced, in its own language, and keeps the keyboard's place", async ({
  page,
}) => {
  await page.open({ puzzle: "cheese" });
  await page.paste("mine = 1");
  await page.fill(".source select", "cpp");
  await page.press("Example");
  await page.press("Stop");
  await page.run(() => {
    const anothers = { id: "other", text: "another = 2", isSample: false, time: Date.now() + 9999 };
    localStorage.setItem("meltgrid.draft.code.other", JSON.stringify(anothers));
  });
  await page.reload();
  await page.press("Restore my code");
  await page.holds("mine = 1");
  expect(await (await page.find(".source select")).getAttribute("value")).toBe("python");
  await expect.poll(() => page.run(() => document.activeElement?.className)).toContain("source");
});

test("a grid survives a slow reload that follows the edit at once", async ({ page, host }) => {
  await page.open({ view: "explore", puzzle: "swans", grid: "LL" });
  await page.holds("LL");
  const heading = await page.find("h1");
  await page.run(() => addEventListener("paste", () => setTimeout(() => location.reload())));
  host.mishap = [/index\.html/, "late"];
  await page.paste("1 3\nLXL\n");
  await page.driver.wait(until.stalenessOf(heading));
  await page.started();
  await page.holds("1 3\nLXL");
});

test("what format version 2 stored still opens", async ({ page }) => {
  await openWithStored(page, {
    code: "// the example",
    language: "javascript",
    replacement: "// the example",
    puzzle: "iceberg",
    "replaced-code": "int mine;",
    "replaced-language": "cpp",
    locale: "ko",
    theme: "dark",
  });
  await page.holds("// the example");
  await page.sees(".choice label:has(:checked)", "빙산");
  await page.reload();
  await page.press("이전 코드 (1)");
  await page.press("열기", ".earlier");
  await page.holds("int mine;");
  expect(await (await page.find(".source select")).getAttribute("value")).toBe("cpp");
});

test("what format version 3 stored still opens, and so do the links of versions 2 and 3", async ({
  page,
}) => {
  await openWithStored(page, {
    "draft.code.a": '{"id":"a","text":"int older;","language":"cpp","isSample":false,"time":1}',
    "draft.code.b": '{"id":"b","text":"newer = 2","language":"python","isSample":false,"time":2}',
    "draft.grid.swans.c": '{"id":"c","text":"1 4\\nLX.L\\n","isSample":false,"time":3}',
    problem: "7576",
  });
  await page.holds("newer = 2");
  await page.sees(".problem", "7576");
  await expectEarlier(page, "int older;");
  await page.press("Explore a grid");
  await page.holds("1 4\nLX.L");

  const follow = async (fragment: string): Promise<void> => {
    await page.driver.get("about:blank");
    await page.driver.get(page.address + fragment);
    await page.started();
  };
  await follow("#view=explore&puzzle=cheese&grid=3+3%0A0+0+0%0A0+1+0%0A0+0+0%0A");
  await page.holds("3 3\n0 0 0\n0 1 0\n0 0 0");
  await follow("#view=check&puzzle=iceberg");
  await page.sees(".choice label:has(:checked)", "Iceberg");
  await follow("#view=check&puzzle=2178");
  await page.sees(".problem", "Maze Search");
});

test("the notice of a text that is too large to store goes with that text", async ({ page }) => {
  await page.open();
  await page.paste(`# ${"x".repeat(250_000)}`);
  await page.sees(".source > .notice", "could not store this text");
  await page.openFile("a.py", "small = 1");
  await page.holds("small = 1");
  expect(await page.texts(".source > .notice")).toEqual([]);
  await page.press("Earlier code (1)");
  await page.sees(".earlier", "lost when you leave");
  await page.run(() => {
    window.confirm = () => true;
  });
  await page.press("Delete");
});

test("the page says so when the browser stores nothing more", async ({ page }) => {
  await page.open();
  await page.run(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
    addEventListener("freed", () => Object.assign(Storage.prototype, { setItem }));
  });
  await page.paste("mine = 1");
  await page.sees(".source", "could not store this text");
  await page.openFile("a.py", "other = 2");
  await expectEarlier(page, "mine = 1");
  await page.run(() => dispatchEvent(new Event("freed")));
  await page.paste(" ");
  await expect
    .poll(async () => (await page.texts(".source")).join())
    .not.toContain("could not store");
});

test("a file reads as it was saved, or is refused", async ({ page }) => {
  await page.open();
  await page.openFile("a.cpp", Buffer.from("2f2fb9e9c1b60d0a", "hex"));
  await page.holds("//백조");
  await page.openFile("a.py", Buffer.from("\ufeff#호수", "utf16le"));
  await page.holds("#호수");
  await page.openFile("a.exe", "MZ\0\0");
  await page.sees("[role=alert]", "a.exe is not a text file");
  await page.holds("#호수");
});
