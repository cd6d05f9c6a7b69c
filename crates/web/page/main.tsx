// Starts the page.

import { effect } from "@preact/signals";
import { type JSX, render } from "preact";
import type { PuzzleFacts } from "../generated/engine";
import { CheckView } from "./check/view";
import { sharedEngine } from "./engine/client";
import { ExploreView } from "./explore/view";
import { Header } from "./header";
import { Lead } from "./lead";
import { Trouble } from "./parts/trouble";
import { problem, puzzle, redirect, subject, view } from "./place";
import { t } from "./texts";
import "./focus";
import "./styles/base.css";
import "./styles/parts.css";
import "./styles/views.css";
import "./styles/check.css";
import "./styles/explore.css";

function Page({ puzzles }: { puzzles: PuzzleFacts[] }): JSX.Element {
  const factsOf = (name: string): PuzzleFacts | undefined =>
    puzzles.find((facts) => facts.name === name);
  return (
    <>
      <Header />
      <main>
        <Lead puzzles={puzzles} />
        {view.value === "check" ? (
          <CheckView subject={{ name: subject.value, facts: factsOf(subject.value) }} />
        ) : (
          <ExploreView key={puzzle.value} facts={factsOf(puzzle.value) as PuzzleFacts} />
        )}
      </main>
      <footer>
        {t("page-footer")} <a href="./licences.txt">{t("page-licences")}</a>
      </footer>
    </>
  );
}

const root = document.body.appendChild(document.createElement("div"));

function show(content: JSX.Element): void {
  document.querySelector(".starting")?.remove();
  render(content, root);
}

async function start(): Promise<void> {
  show(<main class="waiting">{t("page-loading", { language: "meltgrid" })}</main>);
  try {
    const puzzles = await sharedEngine.call((engine) => engine.puzzles());
    // A link may name a built-in puzzle by its number.
    effect(() => {
      const builtIn = puzzles.find(({ number }) => `${number}` === problem.value);
      if (builtIn) redirect(builtIn.name);
    });
    show(<Page puzzles={puzzles} />);
    // Without a service worker, as on a plain `http:` address, the page only does not work offline.
    navigator.serviceWorker?.register("./offline.js").catch(() => {});
  } catch (error) {
    show(
      <main class="waiting">
        <p>{t("page-cannot-start")}</p>
        <Trouble error={error as Error} onRetry={start} />
      </main>,
    );
  }
}

start();
