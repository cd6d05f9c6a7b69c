// The first minute: on a phone, in Korean, in the dark and by keyboard.

import { Key } from "selenium-webdriver";
import { expect } from "vitest";
import { fromProject, type Page, test } from "./support/page";

const PHONE = { width: 360, height: 560 };

/** No desktop browser makes its window this narrow, so the page goes into a frame. */
async function onAPhone(page: Page): Promise<void> {
  await page.open();
  await page.run(({ width, height }) => {
    const frame = Object.assign(document.createElement("iframe"), {
      src: "./index.html",
      width,
      height,
    });
    document.body.replaceChildren(frame);
  }, PHONE);
  // WebKit's driver often loses a frame that it enters while the page in the frame is starting.
  const hasStarted = () => !!document.querySelector("iframe")?.contentDocument?.querySelector("h1");
  await expect.poll(() => page.run(hasStarted)).toBe(true);
  await page.driver.switchTo().frame(0);
  await page.started();
}

async function expectWhole(page: Page): Promise<void> {
  const overflow = () =>
    document.documentElement.scrollWidth - document.documentElement.clientWidth;
  expect.soft(await page.run(overflow)).toBe(0);
  await page.driver.executeScript(
    `window.axe || function () { ${fromProject("crates/web/node_modules/axe-core/axe.min.js")} }()`,
  );
  const faults =
    await page.driver.executeScript(`return axe.run({ preload: false }).then(({ violations }) =>
    violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => id + " " + html)))`);
  expect.soft(faults).toEqual([]);
}

/** Whether these fit one screen together, and the slider has most of its width. */
async function expectTogether(page: Page, ...parts: string[]): Promise<void> {
  const boxes = await Promise.all(parts.map(async (css) => (await page.find(css)).getRect()));
  expect(Math.min(...boxes.map(({ height }) => height))).toBeGreaterThan(0);
  const top = Math.min(...boxes.map(({ y }) => y));
  const bottom = Math.max(...boxes.map(({ y, height }) => y + height));
  expect(bottom - top).toBeLessThan(PHONE.height);
  const slider = await (await page.find(".player input")).getRect();
  expect(slider.width).toBeGreaterThan(0.7 * PHONE.width);
}

/** The English words on the page, but for code and for names. */
async function english(page: Page): Promise<string[]> {
  const text = await page.run(() => {
    const copy = document.body.cloneNode(true) as HTMLElement;
    for (const code of copy.querySelectorAll(
      "pre, code, noscript, .editor, .source select, [lang=en]",
    ))
      code.remove();
    const labels = [...copy.querySelectorAll("[aria-label]")].map((it) =>
      it.getAttribute("aria-label"),
    );
    return `${copy.innerHTML.replace(/<[^>]*>/g, " ")} ${labels}`;
  });
  return text.match(/\b(?!meltgrid|PNG|GIF)[a-z]{3,}/gi) ?? [];
}

test("both views are whole on a Korean phone in the dark", async ({ page }) => {
  await onAPhone(page);
  await page.press("Dark");
  await page.press("한국어");
  await page.press("치즈");
  const bottom = () =>
    scrollY + (document.querySelector(".first-step")?.getBoundingClientRect().bottom ?? 1e9);
  expect(await page.run(bottom)).toBeLessThan(PHONE.height);
  await page.press("틀린 예제로 해 보기");
  expect(await page.verdict()).toBe("wrong-answer");
  await expectTogether(page, ".answers", ".result .board", ".result .one-step");
  await expectWhole(page);
  expect(await english(page)).toEqual([]);

  await page.press("격자 살펴보기");
  await page.press("빙산");
  await page.find(".workers figure");
  await expectTogether(page, ".stage .answer", ".stage .board", ".stage .one-step");
  await page.press("10");
  await expectWhole(page);
  for (const [grid, says] of [
    ["3 5\n0 0 0 0 0\n0 4 0 4 0\n0 0 0 0 0\nanswer\n", "처음에 한 덩어리"],
    ["3 3\n0 0 0\n0 x 0\n0 0 0\n", "읽은 것: x. 와야 할 것: 0부터 10까지의 높이."],
  ] as const) {
    await page.openFile("a.txt", grid);
    await page.sees(".grid-source", says);
    expect(await english(page)).toEqual([]);
  }
});

test("both views are whole on a wide screen, with the list and with the steps for Java", async ({
  page,
}) => {
  await page.open();
  await expectWhole(page);
  await page.openFile("Main.java", fromProject("docs/examples/swans/Wrong.java"));
  await page.press("Windows");
  for (const step of [
    "winget install Rustlang.Rustup",
    "meltgrid-source.zip",
    "cargo install --locked --path crates/cli",
    "meltgrid stress swans Main.java",
  ]) {
    await page.sees(".install", step);
  }
  await page.sees(".telling li", "LL expected 0");
  await page.press("List");
  await page.sees(".found", "Tomatoes");
  await expectWhole(page);
  await page.press("Explore a grid");
  await page.find(".workers figure");
  await expectWhole(page);
});

test("the keyboard alone runs a check, and keeps its place", async ({ page }) => {
  await page.open({ puzzle: "cheese" });
  const focused = () => page.run(() => (document.activeElement as HTMLElement).innerText);
  for (let presses = 0; (await focused()) !== "Try a wrong program"; presses++) {
    expect(presses).toBeLessThan(25);
    await page.keys(Key.TAB);
  }
  await page.keys(Key.RETURN);
  expect(await page.verdict()).toBe("wrong-answer");
  expect(await focused()).toContain("holes-are-air");
});

test("code in another language than the chosen one gets a hint", async ({ page }) => {
  await page.open();
  await page.paste("#include <iostream>\nint main() {}\n");
  await page.press("Switch to C++");
  expect(await (await page.find(".source select")).getAttribute("value")).toBe("cpp");
  expect(await page.texts(".source .notice")).toEqual([]);
});

test("a new line is indented as the program's own are", async ({ page }) => {
  await page.open();
  for (const unit of ["\t", "  ", "    "]) {
    const start = `for row in rows:\n${unit}if row:  # not empty`;
    await page.openFile("a.py", start);
    await page.holds(start);
    await (await page.find(".cm-content")).click();
    await page.control(Key.END);
    await page.keys(Key.RETURN, "a", Key.RETURN, "b", Key.RETURN, Key.BACK_SPACE, "c");
    await page.holds(`${start}\n${unit}${unit}a\n${unit}${unit}b\n${unit}c`);
  }
});
