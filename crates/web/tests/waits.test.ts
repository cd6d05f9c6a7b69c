// Every wait can end.

import { expect } from "vitest";
import { type Page, test } from "./support/page";

const SEVEN = "console.log(7)\n";

/** Makes the page's patience with a silent worker pass quickly, until the returned function is called. */
async function hurry(page: Page): Promise<() => Promise<unknown>> {
  await page.run(() => {
    const plain = setInterval;
    Object.assign(window, { setInterval: (work: () => void) => plain(work, 100) });
    addEventListener("unhurry", () => Object.assign(window, { setInterval: plain }));
  });
  return () => page.run(() => dispatchEvent(new Event("unhurry")));
}

test("a runtime that is missing, cut, stalled or replaced gives no verdict, and can be tried again", async ({
  page,
  host,
}) => {
  await page.open();
  await page.paste("print(7)");
  for (const mishap of ["missing", "cut", "portal", "stall"] as const) {
    host.mishap = [/python-/, mishap];
    const unhurry = mishap === "stall" ? await hurry(page) : undefined;
    await page.press(mishap === "missing" ? "Run" : "Try again");
    expect(await page.verdict(), mishap).toBe("failed");
    await page.sees(".result", "A file did not arrive");
    await unhurry?.();
  }
  host.mishap = undefined;
  await page.press("Try again");
  expect(await page.verdict()).toBe("wrong-answer");
});

test("the page's own module and the catalogue can fail to arrive, and be tried again", async ({
  page,
  host,
  driver,
}) => {
  for (const paths of [/assets\/worker/, /engine-/]) {
    host.mishap = [paths, "missing"];
    await driver.get(`${page.address}index.html`);
    await page.sees("[role=alert]", "A file did not arrive");
  }
  host.mishap = [/catalogue-/, "cut"];
  await page.press("Try again");
  await page.press("List");
  await page.sees(".finder", "A file did not arrive");
  host.mishap = undefined;
  await page.press("Try again");
  await page.sees(".found", "7576 Tomatoes");
});

test("a worker that dies or fails to start ends the wait, in both views", async ({ page }) => {
  await page.open();
  await page.run(() => {
    const [Plain, workers] = [Worker, [] as Worker[]];
    let isBroken = false;
    window.Worker = class extends Plain {
      constructor(address: string | URL, options?: WorkerOptions) {
        super(isBroken ? "./licences.txt" : address, options);
        workers.push(this);
      }
    };
    addEventListener("kill", () => workers.map((worker) => worker.terminate()));
    addEventListener("break", () => {
      isBroken = !isBroken;
    });
  });
  const send = (name: string) => page.run((name) => dispatchEvent(new Event(name)), name);
  const unhurry = await hurry(page);
  await page.start("swans", "a.js", "for (;;);\n");
  await page.find("[data-phase=judging]");
  await send("kill");
  expect(await page.verdict()).toBe("failed");
  await page.sees(".result", "The part of this page that does the work stopped");
  await unhurry();

  await send("break");
  await page.open({ view: "explore", puzzle: "swans", grid: "LXL" });
  await page.sees(".stage", "A file did not arrive");
  await send("break");
  await page.press("Try again");
  await page.sees("[data-solver=oracle]", "1 ✓");
});

test("Stop ends a download and an endless run, and a double click does not", async ({
  page,
  host,
}) => {
  host.mishap = [/python-/, "stall"];
  await page.start("cheese", "a.py", "print(7)");
  await page.sees(".result", "Loading Python");
  await page.press("Stop");
  await page.sees(".result", "Stopped, with no verdict.");
  await page.start("cheese", "a.js", "const f = (n) => n && f(n - 1) + f(n - 1);\nf(99);\n");
  await page.find("[data-phase=judging]");
  await page.press("Stop");
  await page.sees(".result", "Stopped, with no verdict.");

  await page.openFile("a.js", SEVEN);
  await page.holds(SEVEN);
  await page.driver
    .actions()
    .doubleClick(await page.find(".source .primary"))
    .perform();
  expect(await page.verdict()).toBe("wrong-answer");
});

test("the oracle and an animation of the largest lake can be stopped", async ({ page }) => {
  await page.open({ view: "explore", puzzle: "swans" });
  await page.sees(".read-time", "24×48");
  await page.generate("solid", 1500, 1500);
  await page.sees("[data-solver=proof]", "1499 ✓ checked");
  await page.sees("tr[data-solver=oracle]", "/ 1499");
  await page.press("Stop", ".solvers");
  await page.sees("tr[data-solver=oracle]", "stopped");
  await page.sees(".grid-source", "Too large for a link");
  await page.press("GIF");
  await page.press("Stop", ".stage");
  await page.sees(".stage .toolbar", "PNG GIF");
  await page.press("Run again");
  await page.sees("tr[data-solver=oracle]", "/ 1499");
});
