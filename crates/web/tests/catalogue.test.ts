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
  const [fails = [], passes = []] = (await page.texts(".evidence .drawing")).map((cells) =>
    cells.split(" "),
  );
  expect(fails.filter((cell) => cell === "1")).toHaveLength(2);
  expect(fails.filter((cell, at) => cell !== passes[at])).toHaveLength(1);
  const colours = () =>
    [...document.querySelectorAll<HTMLElement>(".evidence .drawing td")]
      .filter((it) => it.innerText === "1")
      .map((it) => it.style.background);
  expect(new Set(await page.run(colours)).size).toBe(1);
  await page.press("한국어");
  await page.sees(".evidence .legend", "익은 토마토");

  await page.open({ puzzle: "2573" });
  await page.sees(".choice label:has(:checked)", "빙산");
  await page.open({ puzzle: "1000" });
  await page.sees("[role=alert]", "1000번 문제는 이 페이지에 없습니다");
  await page.press("실행");
  await page.sees(".result", "1000번 문제는 이 페이지에 없습니다");
});

test("a title that two problems share picks neither, and their rows differ", async ({ page }) => {
  await page.open();
  await page.press("한국어");
  for (const [title, first, second] of [
    ["토마토", "여섯 면", "변을 맞댄"],
    ["치즈", "변을 맞댄", "두 면이 닿은"],
  ] as const) {
    await page.fill("input[type=search]", title);
    await page.sees(".found", first);
    await (await page.find("input[type=search]")).sendKeys(Key.ENTER);
    const rows = [expect.stringContaining(first), expect.stringContaining(second)];
    expect(await page.texts(".found button")).toEqual(rows);
  }
  expect(await page.driver.getCurrentUrl()).toContain("puzzle=swans");
});

test("a simulation has its rules, its mistakes and its steps, in both languages", async ({
  page,
}) => {
  await page.open({ puzzle: "3190" });
  await page.sees(".rules", "A snake of length 1");
  await page.press("Mistakes that the check can name");
  await page.sees(".known", "tail-moves-first");
  const code = fromProject("crates/web/tests/ordinary/3190/snake.py");
  await page.expectReport("3190", "a.py", code, { verdict: "wrong-answer", says: ["apple-stays"] });
  await page.sees(".story .step", "start");
  const [atFirst] = await page.texts(".story table");
  await page.press("→", ".story");
  await page.sees(".story .step", "second 1");
  expect(await page.texts(".story table")).not.toEqual([atFirst]);
  await page.fill(".story input", "9999");
  const [answer] = await page.texts(".answers dd");
  await page.sees(".story .step", `second ${answer}`);
  await page.press("한국어");
  await page.sees(".story .step", `${answer}초`);
  await page.sees(".rules", "길이 1인 뱀");
});

test("Java gets the small cases of the test set", async ({ page }) => {
  await page.open({ puzzle: "2178" });
  await page.openFile("Main.java", "class Main {}");
  await page.press("More small cases");
  const cases = await page.texts(".telling li");
  expect(cases.length).toBeGreaterThan(20);
  expect(cases).toContainEqual(
    expect.stringContaining("4 6 101111 101010 101011 111011 expected 15"),
  );
  expect((await page.texts(".install")).join()).not.toContain("`");
});

test("every problem has rules, mistakes and small cases", { tags: "thorough" }, async ({
  page,
}) => {
  await page.open();
  await page.press("List");
  await page.sees(".found", "Tomatoes");
  const rows = await page.texts(".found button");
  const numbers = rows.map((row) => row.split(" ")[0] ?? "");
  const ofTheCatalogue = numbers.filter((it) => !["3197", "2573", "2638"].includes(it));
  expect(ofTheCatalogue).toHaveLength(60);
  await page.press("한국어");
  for (const number of ofTheCatalogue) {
    await page.open({ puzzle: number });
    await page.sees(".problem", number);
    await page.fill(".source select", "python");
    expect((await page.texts(".rules")).join(), number).toMatch(/[가-힣]/);
    await page.find(".known code");
    await page.fill(".source select", "java");
    await page.find(".more-cases");
    expect((await page.texts(".telling li")).length, number).toBeGreaterThan(9);
  }
});
