import { Key } from "selenium-webdriver";
import { expect } from "vitest";
import { fromProject, test } from "./support/page";

test("a problem is found by its number or its title, and only then is the catalogue fetched", async ({
  page,
  host,
}) => {
  await page.open();
  expect(host.asked.filter((path) => path.includes("catalogue-"))).toEqual([]);
  for (const [query, found] of [
    ["토마토", ["7569 Tomatoes in Stacked Boxes", "7576 Tomatoes"]],
    ["백조의호수", ["3197 Swan Lake"]],
    ["BOJ 2178번", ["2178 Maze Search"]],
    ["no such thing", []],
  ] as const) {
    await page.fill("input[type=search]", query);
    await expect.poll(() => page.texts(".found button")).toEqual(found);
  }
  await page.fill("input[type=search]", "");
  await (await page.find("input[type=search]")).sendKeys("tomatoes", Key.ENTER);
  await page.sees(".problem", "Baekjoon 7576 Tomatoes");
  expect(await page.driver.getCurrentUrl()).toBe(`${page.address}#view=check&puzzle=7576`);
});

test("a link names a problem, whose failure has a picture and a twin", async ({ page }) => {
  const code = fromProject("crates/web/tests/corpus/7576/one_ripe_tomato.js");
  const says = ["2x2", "The only difference is the cell", "Two separate solvers"];
  await page.expectReport("7576", "a.js", code, { verdict: "wrong-answer", says });
  expect(await page.texts(".evidence h3")).toEqual(["Fails", "Passes"]);
  const [fails = [], passes = []] = (await page.texts(".drawing")).map((cells) => cells.split(" "));
  expect(fails.filter((cell) => cell === "1")).toHaveLength(2);
  expect(fails.filter((cell, at) => cell !== passes[at])).toHaveLength(1);
  const colours = () =>
    [...document.querySelectorAll<HTMLElement>(".drawing td")]
      .filter((it) => it.innerText === "1")
      .map((it) => it.style.background);
  expect(new Set(await page.run(colours)).size).toBe(1);
  await page.press("한국어");
  await page.sees(".evidence .legend", "익은 토마토");

  await page.open({ puzzle: "2573" });
  await page.sees(".choice label:has(:checked)", "빙산");
  await page.open({ puzzle: "1000" });
  await page.sees("[role=alert]", "1000번 문제는 이 페이지에 없습니다");
});
