import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { expect, onTestFinished } from "vitest";
import { BUILT } from "./support/host";
import { fromProject, type Page, test } from "./support/page";

async function keptOffline(page: Page): Promise<void> {
  await expect
    .poll(() => page.run(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
}

/** A copy of the page in which the script has other words and another name. */
function nextRelease(): [folder: string, oldScript: string] {
  const folder = `${mkdtempSync(`${tmpdir()}/meltgrid-`)}/`;
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(BUILT, folder, { recursive: true });
  const script =
    /assets\/index-[\w-]+\.js/.exec(readFileSync(`${folder}index.html`, "utf8"))?.[0] ?? "";
  const replace = (path: string, before: string, after: string): void =>
    writeFileSync(folder + path, readFileSync(folder + path, "utf8").replaceAll(before, after));
  replace(script, "Find the smallest input", "The next release");
  renameSync(folder + script, `${folder}assets/next.js`);
  const others = readdirSync(`${folder}assets`).map((name) => `assets/${name}`);
  for (const path of ["index.html", "offline.js", ...others])
    replace(path, script.replace("assets/", ""), "next.js");
  return [folder, script];
}

test("a first visit takes under 1 MB gzipped, with all that it keeps for use offline", async ({
  page,
  host,
}) => {
  await page.open();
  await keptOffline(page);
  const files = [...new Set(host.asked)].map((path) => [path, readFileSync(BUILT + path)] as const);
  const bytes = files.reduce(
    (sum, [, content]) => sum + Math.min(content.length, gzipSync(content).length),
    0,
  );
  console.log(`A first visit takes ${bytes} bytes.`);
  expect(bytes).toBeLessThan(1e6);
  expect(files.map(([path]) => path).filter((path) => path.startsWith("packs/"))).toEqual([
    expect.stringContaining("engine"),
  ]);
});

test("the page and a runtime work offline, and a new release replaces the page", async ({
  page,
  host,
}) => {
  await page.expectReport("swans", "a.py", "print(1\n", { verdict: "compile-error" });
  await keptOffline(page);
  host.stop();
  await page.reload();
  await page.expectReport("swans", "a.py", "print(7)\n", { verdict: "wrong-answer" });
  await page.expectReport("swans", "a.js", "console.log(7)\n", { verdict: "wrong-answer" });

  const [folder, oldScript] = nextRelease();
  host.folder = folder;
  await host.start();
  await page.reload();
  await page.sees("h1", "The next release");
  const kept = async () => {
    const cache = await caches.open((await caches.keys())[0] ?? "");
    return (await cache.keys()).map(({ url }) => url).join();
  };
  await expect.poll(() => page.run(kept)).not.toContain(oldScript);
  expect(await page.run(kept)).toContain("packs/python");
  host.stop();
  await page.reload();
  await page.sees("h1", "The next release");
});

test("no file is over 25 MiB, and the licences and the command's source are there", () => {
  const paths = readdirSync(BUILT, { recursive: true, encoding: "utf8" });
  expect(paths.filter((path) => statSync(BUILT + path).size > 25 << 20)).toEqual([]);
  const licences = readFileSync(`${BUILT}licences.txt`, "utf8");
  for (const words of [
    "Mozilla Public License",
    "PYTHON SOFTWARE FOUNDATION",
    "LLVM Exceptions",
    "@codemirror/view",
    "fluent-bundle",
    "toml",
  ]) {
    expect(licences).toContain(words);
  }
  const source = unzipSync(readFileSync(`${BUILT}meltgrid-source.zip`));
  for (const path of ["Cargo.lock", "crates/cli/src/main.rs", "benches/Cargo.toml"]) {
    expect(Buffer.from(source[path] ?? []).toString()).toBe(fromProject(path));
  }
});
