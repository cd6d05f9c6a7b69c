import { effect } from "@preact/signals";
import { type JSX, render } from "preact";
import type { PuzzleFacts } from "../generated/meltgrid_web";
import { CheckView } from "./check/view";
import { sharedEngine, sharedEngineBroken } from "./engine/client";
import { ExploreView } from "./explore/view";
import icon from "./icon.svg";
import { Choice } from "./parts/controls";
import { PUZZLES, puzzle, VIEWS, view } from "./place";
import { stored } from "./stored";
import { locale, t } from "./texts";
import "./styles/base.css";
import "./styles/parts.css";
import "./styles/views.css";

const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
const theme = stored("theme", prefersDark ? "dark" : "light", ["light", "dark"]);

effect(() => {
  document.documentElement.lang = locale.value;
  document.documentElement.dataset.theme = theme.value;
});

function Header(): JSX.Element {
  const otherLocale = locale.value === "ko" ? "en" : "ko";
  const otherTheme = theme.value === "dark" ? "light" : "dark";
  return (
    <header class="top">
      <span class="brand">
        <img src={icon} alt="" width="28" height="28" />
        meltgrid
      </span>
      <nav>
        {VIEWS.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={view.value === name ? "page" : undefined}
            onClick={() => {
              view.value = name;
            }}
          >
            {t(`page-view-${name}`)}
          </button>
        ))}
      </nav>
      <span class="settings">
        <button
          type="button"
          class="quiet"
          lang={otherLocale}
          onClick={() => {
            locale.value = otherLocale;
          }}
        >
          {{ en: "English", ko: "한국어" }[otherLocale]}
        </button>
        <button
          type="button"
          class="quiet"
          onClick={() => {
            theme.value = otherTheme;
          }}
        >
          {t(`page-theme-${otherTheme}`)}
        </button>
      </span>
    </header>
  );
}

function Page({ puzzles }: { puzzles: PuzzleFacts[] }): JSX.Element {
  const factsOf = (name: string) => puzzles.find((facts) => facts.name === name) as PuzzleFacts;
  const facts = factsOf(puzzle.value);
  return (
    <>
      <Header />
      <main>
        <div class="lead">
          <div>
            <h1>{t(`page-title-${view.value}`)}</h1>
            <p>{t(`page-goal-${puzzle.value}`)}</p>
          </div>
          <Choice
            label={t("page-puzzle")}
            chosen={puzzle.value}
            onChoose={(name) => {
              puzzle.value = name;
            }}
            options={PUZZLES.map((name) => [
              name,
              <>
                {t(`page-puzzle-${name}`)} <small>{factsOf(name).number}</small>
              </>,
            ])}
          />
        </div>
        {view.value === "check" ? (
          <CheckView facts={facts} />
        ) : (
          <ExploreView key={facts.name} facts={facts} />
        )}
      </main>
      <footer>
        {t("page-footer")} <a href="./licences.txt">{t("page-licences")}</a>
      </footer>
    </>
  );
}

const root = document.body.appendChild(document.createElement("div"));
Promise.race([sharedEngine.puzzles(), sharedEngineBroken]).then(
  (puzzles) => render(<Page puzzles={puzzles} />, root),
  (error) =>
    render(<p class="notice bad">{t("page-cannot-start", { what: String(error) })}</p>, root),
);
