// The title of a view, and the choice of a puzzle.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { PuzzleFacts } from "../generated/engine";
import { catalogue, problemNumbered, wantCatalogue } from "./check/catalogue";
import { Finder } from "./check/finder";
import { Choice, Words } from "./parts/controls";
import { choose, problem, puzzle, view } from "./place";
import { said, t } from "./texts";

function Problem({ number }: { number: string }): JSX.Element {
  useEffect(() => void wantCatalogue(), []);
  const facts = problemNumbered(number);
  if (catalogue.value.problems && !facts)
    return <p role="alert">{t("page-no-such-problem", { number })}</p>;
  return (
    <>
      <p class="problem">
        <a href={`https://www.acmicpc.net/problem/${number}`} rel="noreferrer" target="_blank">
          {t("page-problem", { number })}
        </a>{" "}
        <strong>{facts && said(facts.title)}</strong>
      </p>
      <p class="rules">{facts && <Words text={said(facts.rules)} />}</p>
    </>
  );
}

export function Lead({ puzzles }: { puzzles: PuzzleFacts[] }): JSX.Element {
  const number = view.value === "check" ? problem.value : "";
  return (
    <div class="lead">
      <div>
        <h1>{t(`page-title-${view.value}`)}</h1>
        {number ? <Problem number={number} /> : <p>{t(`page-goal-${puzzle.value}`)}</p>}
      </div>
      <div class="choosing">
        <Choice<string>
          label={t("page-puzzle")}
          chosen={number || puzzle.value}
          onChoose={choose}
          options={puzzles.map(({ name, number }) => [
            name,
            <>
              {t(`page-puzzle-${name}`)} <small>{number}</small>
            </>,
          ])}
        />
        {view.value === "check" && <Finder puzzles={puzzles} />}
      </div>
    </div>
  );
}
