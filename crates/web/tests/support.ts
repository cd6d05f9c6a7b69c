import { readFileSync } from "node:fs";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

/** Every test also fails on an uncaught error, or on a request that is no plain download of the page's. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const problems: string[] = [];
    page.on("pageerror", (error) => problems.push(String(error)));
    page.context().on("request", (request) => {
      const isOwn = request.url().startsWith(baseURL ?? "") && !request.url().includes("?");
      if (!isOwn || request.method() !== "GET") problems.push(request.url());
    });
    await page.goto("./");
    await use(page);
    expect(problems).toEqual([]);
  },
});

export function fromProject(path: string): string {
  return readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true }).first();
}

export async function openFile(page: Page, name: string, text: string | Buffer): Promise<void> {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
}

export async function start(page: Page, puzzle: string, name: string, code: string): Promise<void> {
  await page.getByRole("radio", { name: puzzle }).check();
  await openFile(page, name, code);
  await page.waitForFunction((code) => localStorage.getItem("meltgrid.code") === code, code);
  await button(page, "Run").click();
}

export async function result(page: Page): Promise<Locator> {
  const panel = page.locator(".result");
  await expect(panel).toHaveAttribute("data-phase", /done|unsupported|failed/, {
    timeout: 150_000,
  });
  return panel;
}

interface Expected {
  /** As in the command's JSON, or `unsupported`. */
  verdict: string;
  says?: string[];
  /** The text of the marked line. */
  line?: string;
}

export async function expectReport(
  page: Page,
  puzzle: string,
  name: string,
  code: string,
  expected: Expected,
): Promise<string> {
  await start(page, puzzle, name, code);
  const panel = await result(page);
  const text = await panel.innerText();
  const verdict =
    (await panel.locator(".verdict").getAttribute("data-verdict")) ??
    (await panel.getAttribute("data-phase"));
  expect(verdict, `${code}\n${text}`).toBe(expected.verdict);
  for (const words of expected.says ?? []) expect(text, code).toContain(words);
  if (expected.line)
    expect(await page.locator(".marked").first().innerText({ timeout: 2000 }), text).toContain(
      expected.line,
    );
  return text;
}
