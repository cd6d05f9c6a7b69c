// The cells that three solvers touch in the step on show, side by side.

import type { JSX } from "preact";
import { Board } from "../parts/board";
import type { Melt } from "../parts/melt";
import { Player } from "../parts/player";
import { number, t } from "../texts";

export function Efforts({ puzzle, melt }: { puzzle: string; melt: Melt }): JSX.Element {
  const efforts = melt.shown.value?.efforts;
  if (!efforts || !melt.opened.value) return <section class="card efforts" />;
  const most = Math.max(1, ...efforts.map(({ total }) => total));
  return (
    <section class="card efforts">
      <h2>{t("page-work")}</h2>
      <p class="faint">{t(efforts.length > 0 ? "page-work-how" : "page-work-too-large")}</p>
      {efforts.length > 0 && (
        <Player playback={melt.playback} label={melt.shown.value?.picture.label} />
      )}
      {efforts.length > 0 && melt.playback.step.value === 0 && (
        <p class="faint">{t("page-work-at-first")}</p>
      )}
      <div class="workers">
        {efforts.map(({ name, pixels, now, soFar, total }) => (
          <figure key={name} data-solver={name}>
            <h3>{t(`page-solver-${name}`)}</h3>
            <Board pixels={pixels} label={t(`page-solver-${name}`)} />
            <meter value={total} max={most} aria-label={t("page-in-all")} />
            <dl>
              <dt>{t("page-in-all")}</dt>
              <dd>{number(total)}</dd>
              <dt>{t("page-this-step")}</dt>
              <dd>{number(now)}</dd>
              <dt>{t("page-so-far")}</dt>
              <dd>{number(soFar)}</dd>
            </dl>
            <figcaption class="faint">{t(`page-idea-${name}`, { puzzle })}</figcaption>
          </figure>
        ))}
      </div>
    </section>
  );
}
