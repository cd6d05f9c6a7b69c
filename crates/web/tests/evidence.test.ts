// Whatever goes wrong is shown, with or without a doubt.

import { expect } from "vitest";
import { fromProject, test } from "./support/page";

const MAZE = fromProject("crates/web/tests/ordinary/2178/maze.js");

test("marking a cell as it leaves the queue is the program's fault, on a small grid", async ({
  page,
}) => {
  const code = MAZE.replace("queue.shift();", "queue[head++];\n  maze[x][y] = 0;")
    .replace("while (queue.length)", "for (let head = 0; head < queue.length; )")
    .replace(" && dist[nx][ny] === 0", "");
  await page.start("2178", "a.js", code);
  expect(["time-limit", "memory-limit"]).toContain(await page.verdict());
  await page.sees(".result", "revisits-cells");
  const [input = ""] = await page.texts(".evidence pre");
  const [rows = 0, cols = 0] = input.split(" ").map(Number);
  expect(rows * cols).toBeLessThanOrEqual(900);
  expect(await page.texts(".answers dd")).toEqual([`${rows + cols - 1}`, expect.any(String)]);
});

test("a doubt is one sentence, beside the input, both answers and the cause", async ({ page }) => {
  const wrong = fromProject("docs/examples/swans/wrong.py");
  const code = `from itertools import batched\nfrom math import sumprod\n${wrong}`;
  const says = ["Wrong answer in this browser", "melts-in-place", "The smallest failing input"];
  await page.expectReport("swans", "a.py", code, { verdict: "not-judged", says });
  expect(await page.texts(".answers dd")).toEqual(["2", "1"]);
  expect(await page.texts(".doubt p")).toEqual([
    "The judge may refuse this line, because it needs a newer Python than 3.11.",
  ]);
});

test("a program that is too slow only near the largest size is shown, and is in doubt if more time is enough", {
  tags: "thorough",
}, async ({ page }) => {
  // The limit is 5 s, and the second chance has 15.
  const waiting = (seconds: number): string =>
    `${MAZE}if (N * M === 10000) for (const end = Date.now() + ${seconds}e3; Date.now() < end; );\n`;
  const says = ["Time limit in this browser", "within 3 times the limits", "100 100"];
  await page.expectReport("2178", "a.js", waiting(7), { verdict: "not-judged", says });
  await page.expectReport("2178", "a.js", waiting(99), {
    verdict: "time-limit",
    says: ["100 100"],
  });
});
