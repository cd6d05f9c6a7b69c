// The page, as a test uses it.

import { readFileSync } from "node:fs";
import { By, Key, type WebDriver, type WebElement } from "selenium-webdriver";
import { test as base, expect, inject, vi } from "vitest";
import { withBrowser } from "./browser";
import { Host } from "./host";

declare module "vitest" {
  interface ProvidedContext {
    browser: string;
  }
}

export function fromProject(path: string): string {
  return readFileSync(new URL(`../../../../${path}`, import.meta.url), "utf8");
}

/** Every test also fails on an uncaught error, or on a request that is no plain download of the page's. */
export const test = base.extend<{ driver: WebDriver; host: Host; page: Page }>({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  driver: [({}, use) => withBrowser(inject("browser"), use), { scope: "file" }],
  // biome-ignore lint/correctness/noEmptyPattern: the same.
  async host({}, use) {
    const host = new Host();
    await host.start();
    await use(host);
    host.stop();
    expect(host.odd).toEqual([]);
  },
  async page({ driver, host }, use) {
    const page = new Page(driver, host.address);
    await use(page);
    await driver.switchTo().defaultContent();
    const errors = await page.run(() => sessionStorage.getItem("test.errors"));
    await driver.get("about:blank");
    expect(errors).toBeNull();
  },
});

export interface Expected {
  /** As in the command's JSON, or `unsupported`. */
  verdict: string;
  says?: string[];
  /** The text of the marked line. */
  line?: string;
}

/** A program and what is expected of it, as a line of a test's table. */
export type Row = [code: string, verdict: string, says: string, line?: string];

export class Page {
  readonly driver: WebDriver;
  readonly address: string;

  constructor(driver: WebDriver, address: string) {
    [this.driver, this.address] = [driver, address];
  }

  run<Values extends unknown[], T>(
    script: (...values: Values) => T,
    ...values: Values
  ): Promise<Awaited<T>> {
    return this.driver.executeScript(`return (${script})(...arguments)`, ...values);
  }

  /** Opens the page at a place, and waits until it has started. Some drivers would load it again if it is open. */
  async open(place: Record<string, string> = {}): Promise<void> {
    const fragment = String(new URLSearchParams(place));
    const address = this.address + (fragment && `#${fragment}`);
    if (fragment && (await this.driver.getCurrentUrl()).startsWith(this.address)) {
      await this.run((address) => location.assign(address), address);
    } else {
      await this.driver.get(address);
    }
    await this.started();
  }

  /** As a user's reload does. Firefox's driver has only the one that goes round the service worker. */
  async reload(): Promise<void> {
    await this.run(() => {
      document.body.replaceChildren();
      setTimeout(() => location.reload());
    });
    await this.started();
  }

  async started(): Promise<void> {
    await this.find("h1");
    await this.run(() => {
      const note = (what: unknown) => sessionStorage.setItem("test.errors", String(what));
      window.onerror = note;
      window.onunhandledrejection = (event) => note(event.reason);
    });
  }

  find(css: string): Promise<WebElement> {
    return vi.waitFor(() => this.driver.findElement(By.css(css)), { timeout: 60_000 });
  }

  /** The text of each element, with single spaces. */
  texts(css: string): Promise<string[]> {
    const read = (css: string) =>
      [...document.querySelectorAll<HTMLElement>(css)].map((it) =>
        it.innerText.replace(/\s+/g, " ").trim(),
      );
    return this.run(read, css);
  }

  async sees(css: string, words: string): Promise<void> {
    await expect.poll(async () => (await this.texts(css)).join(" | ")).toContain(words);
  }

  async holds(text: string): Promise<void> {
    const lines = () =>
      [...document.querySelectorAll(".cm-line")].map((it) =>
        it.querySelector(".cm-placeholder") ? "" : it.textContent,
      );
    await expect
      .poll(async () => (await this.run(lines)).join("\n").trimEnd())
      .toBe(text.trimEnd());
  }

  /** Clicks the first button, label or summary in sight that starts with these words. */
  async press(words: string, within = "body"): Promise<void> {
    const search = (words: string, within: string) => {
      const all = [
        ...document.querySelectorAll<HTMLElement>(`${within} :is(button, label, summary)`),
      ];
      const named = all.filter((it) => it.offsetParent && it.innerText.trim().startsWith(words));
      const found = named.find((it) => it.innerText.trim() === words) ?? named[0];
      found?.scrollIntoView({ block: "nearest" });
      return (found?.querySelector("input") ?? found) as unknown as WebElement;
    };
    const click = async () => {
      const found = await this.run(search, words, within);
      if (!found) throw new Error(`there is no "${words}" to press`);
      await found.click();
    };
    await vi.waitFor(click, { timeout: 60_000 });
  }

  /** Types into whatever has the focus. */
  async keys(...keys: string[]): Promise<void> {
    await this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  async control(key: string): Promise<void> {
    await this.driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();
  }

  async fill(css: string, value: string): Promise<void> {
    const set = (field: WebElement, value: string) => {
      const input = field as unknown as HTMLInputElement;
      input.value = value;
      for (const name of ["input", "change"])
        input.dispatchEvent(new Event(name, { bubbles: true }));
    };
    await this.run(set, await this.find(css), value);
  }

  async generate(family: string, rows: number, cols: number): Promise<void> {
    await this.fill(".generator select", family);
    await this.fill(".generator label:nth-of-type(2) input", String(rows));
    await this.fill(".generator label:nth-of-type(3) input", String(cols));
    await this.press("Generate");
  }

  /** Pastes into the editor, at its cursor. Firefox empties a clipboard that is given to a new event. */
  async paste(text: string): Promise<void> {
    await this.find(".cm-content");
    await this.run((text) => {
      const [editor, clipboardData] = [
        document.querySelector<HTMLElement>(".cm-content"),
        new DataTransfer(),
      ];
      clipboardData.setData("text/plain", text);
      editor?.focus();
      editor?.dispatchEvent(
        Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }),
      );
    }, text);
  }

  async openFile(name: string, content: string | Buffer): Promise<void> {
    const give = (name: string, bytes: number[]) => {
      const [input, transfer] = [
        document.querySelector("input[type=file]") as HTMLInputElement,
        new DataTransfer(),
      ];
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      input.files = transfer.files;
      input.dispatchEvent(new Event("change"));
    };
    await this.run(give, name, [...Buffer.from(content)]);
  }

  /** Presses a button, and returns what it puts on the clipboard. */
  async copied(words: string): Promise<string> {
    await this.run(() => {
      sessionStorage.removeItem("test.copied");
      navigator.clipboard.writeText = async (text) => sessionStorage.setItem("test.copied", text);
    });
    await this.press(words);
    return vi.waitUntil(() => this.run(() => sessionStorage.getItem("test.copied")));
  }

  /** Presses a button, and returns the file that it has the browser save. */
  async saved(words: string): Promise<Buffer> {
    await this.run(() => {
      sessionStorage.removeItem("test.saved");
      HTMLAnchorElement.prototype.click = () => {};
      URL.createObjectURL = (blob) => {
        const reader = new FileReader();
        reader.onload = () => sessionStorage.setItem("test.saved", String(reader.result));
        reader.readAsDataURL(blob as Blob);
        return "";
      };
    });
    await this.press(words);
    const address = await vi.waitUntil(
      () => this.run(() => sessionStorage.getItem("test.saved")),
      60_000,
    );
    return Buffer.from(address.split(",")[1] ?? "", "base64");
  }

  /** `subject` is a built-in puzzle's name, or a number. */
  async start(subject: string, fileName: string, code: string): Promise<void> {
    await this.open({ view: "check", puzzle: subject });
    await this.openFile(fileName, code);
    const shown = () => JSON.parse(sessionStorage.getItem("meltgrid.draft.code.") ?? "{}").text;
    await expect.poll(() => this.run(shown)).toBe(code);
    await this.press("Run");
  }

  /** Waits for the end of a check, and gives its verdict, or else `unsupported` or `failed`. */
  verdict(): Promise<string> {
    const read = () =>
      document.querySelector<HTMLElement>("[data-verdict]")?.dataset.verdict ??
      document.querySelector<HTMLElement>("[data-phase=unsupported], [data-phase=failed]")?.dataset
        .phase;
    return vi.waitUntil(() => this.run(read), { timeout: 400_000, interval: 200 });
  }

  async expectReport(
    subject: string,
    fileName: string,
    code: string,
    expected: Expected,
  ): Promise<string> {
    await this.start(subject, fileName, code);
    const verdict = await this.verdict();
    const [text = ""] = await this.texts(".result");
    const context = `${code}\n${text}`;
    expect.soft(verdict, context).toBe(expected.verdict);
    for (const words of expected.says ?? []) expect.soft(text, code).toContain(words);
    if (expected.line)
      expect.soft((await this.texts(".marked")).join(), context).toContain(expected.line);
    return text;
  }

  /** Checks each program on the swans. */
  async expectRows(fileName: string, rows: Row[]): Promise<void> {
    for (const [code, verdict, says, line] of rows) {
      await this.expectReport("swans", fileName, code, { verdict, says: [says], line });
    }
  }
}
