import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { button, fromProject, openFile, result, test } from "./support";

test("all but the runtimes is under 1 MB gzipped, and they wait until they are needed", async ({
  page,
}) => {
  const assets = new URL("../../../target/web/assets/", import.meta.url);
  const sizes = readdirSync(assets).map(
    (name) => gzipSync(readFileSync(new URL(name, assets))).length,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1e6);

  const requests: string[] = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.reload();
  await expect(button(page, "Run")).toBeVisible();
  expect(requests.filter((url) => url.endsWith(".wasm") || url.includes("runtimes/"))).toEqual([
    expect.stringContaining("meltgrid_web"),
  ]);
});

test("code survives a reload, and an example", async ({ page }) => {
  const editor = page.getByRole("textbox", { name: "Your program" });
  await editor.fill("print('내 코드')");
  await button(page, "Example").click();
  await page.reload();
  await button(page, "Restore my code").click();
  await page.reload();
  await expect(editor).toHaveText("print('내 코드')");
});

test("a file reads as it was saved, or is refused", async ({ page }) => {
  const editor = page.getByRole("textbox", { name: "Your program" });
  await openFile(page, "a.cpp", Buffer.from("2f2fb9e9c1b60d0a", "hex"));
  await expect(editor).toHaveText("//백조");
  await expect(page.getByRole("combobox")).toHaveValue("cpp");
  await openFile(page, "a.py", Buffer.from("\ufeff#호수", "utf16le"));
  await expect(editor).toHaveText("#호수");
  await openFile(page, "a.exe", "MZ\0\0");
  await expect(page.getByRole("alert")).toContainText("a.exe is not a text file");
  await expect(editor).toHaveText("#호수");
});

test("Java gets the command, and inputs to try by hand", async ({ page }) => {
  await openFile(page, "Main.java", fromProject("docs/examples/swans/Wrong.java"));
  await expect(page.locator(".result")).toContainText("meltgrid stress swans Main.java");
  await expect(page.locator(".telling li").first()).toContainText(/1 2\s+LL\s+expected 0/);
  await expect(button(page, "Run")).toBeDisabled();
});

test("the keyboard alone runs a check", async ({ page }) => {
  await page.getByRole("radio", { name: "Swan Lake" }).focus();
  for (const key of ["ArrowRight", "ArrowRight", "Tab", "Tab", "Tab", "Enter"])
    await page.keyboard.press(key);
  await expect(await result(page)).toContainText("holes-are-air");
  await page.getByRole("textbox").focus();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("textbox")).not.toBeFocused();
});

test("a runtime that does not load is no verdict, and can be tried again", async ({ page }) => {
  await page.context().route("**/pyodide.mjs", (route) => route.abort(), { times: 1 });
  await button(page, "Example").click();
  await expect(await result(page)).toContainText("The check did not finish");
  await button(page, "Run").click();
  await expect(page.locator(".verdict")).toHaveAttribute("data-verdict", "wrong-answer");
});

test("the runtimes' licences are shipped", async ({ page }) => {
  const text = await (await page.request.get("licences.txt")).text();
  for (const words of [
    "Mozilla Public License",
    "PYTHON SOFTWARE FOUNDATION",
    "LLVM Exceptions",
    "@codemirror/view",
    "fluent-bundle",
  ]) {
    expect(text).toContain(words);
  }
});

test.describe("on a Korean phone in the dark", () => {
  test.use({ locale: "ko-KR", colorScheme: "dark", viewport: { width: 360, height: 740 } });

  test("both views fit", async ({ page }) => {
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    await page.getByRole("radio", { name: "치즈" }).check();
    await button(page, "예제").click();
    await expect(await result(page)).toContainText("틀렸습니다");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    expect(await overflow()).toBe(0);
    await button(page, "격자 살펴보기").click();
    await expect(page.locator(".workers figure")).toHaveCount(3);
    expect(await overflow()).toBe(0);
  });
});
