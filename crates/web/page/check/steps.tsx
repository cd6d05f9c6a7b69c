// The right solution on a failing input, step by step.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Steps } from "../../generated/catalogue";
import type { PuzzleFacts } from "../../generated/engine";
import { newCatalogue } from "../engine/client";
import { Board } from "../parts/board";
import { Drawn, DrawnLegend, lettersIn } from "../parts/drawing";
import { useFetched } from "../parts/fetched";
import { Melt } from "../parts/melt";
import { Playback } from "../parts/playback";
import { Legend, Player } from "../parts/player";
import { Trouble } from "../parts/trouble";
import { said, t } from "../texts";

/** For a problem of the catalogue, as its oracle tells them. */
export function Story({ number, input }: { number: string; input: string }): JSX.Element {
  const { answer, trouble } = useFetched(newCatalogue, (api) => api.steps(number, input));
  if (trouble) return <Trouble {...trouble} />;
  if (answer?.value) return <Views {...answer.value} />;
  return <p class="faint">{t(answer ? "page-no-steps" : "page-preparing")}</p>;
}

function Views({ views, leftOut, legend }: Steps): JSX.Element | null {
  const playback = useMemo(() => new Playback(), []);
  const letters = useMemo(() => lettersIn(views.flatMap(({ rows }) => rows)), []);
  useEffect(() => {
    playback.last.value = views.length - 1;
    return playback.end;
  }, []);
  const view = views[playback.step.value];
  if (!view) return null;
  return (
    <figure class="small story">
      <figcaption class="faint">{t("page-steps")}</figcaption>
      <Drawn grids={[[undefined, view.rows]]} letters={letters} />
      <Player playback={playback} label={said(view.title)} />
      <p class="counters">{said(view.counters)}</p>
      <DrawnLegend legend={legend} />
      {leftOut > 0 && <p class="faint">{t("page-views-left-out", { count: leftOut })}</p>}
    </figure>
  );
}

/** For a built-in puzzle. */
export function Melting({
  input,
  facts,
}: {
  input: string;
  facts: PuzzleFacts;
}): JSX.Element | null {
  const melt = useMemo(() => new Melt(facts.name, false), []);
  const figure = useRef<HTMLElement>(null);
  const picture = melt.shown.value?.picture;
  useEffect(() => {
    melt.open(input);
    return () => melt.end();
  }, []);
  // The melt plays once, when it comes into sight. Whoever asks for less motion is shown its end.
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (sights) => {
        if (!sights.some((sight) => sight.isIntersecting)) return;
        watcher.disconnect();
        if (!matchMedia("(prefers-reduced-motion: reduce)").matches) melt.playback.toggle();
        else melt.playback.goTo(Infinity);
      },
      { threshold: 0.5 },
    );
    if (figure.current) watcher.observe(figure.current);
    return () => watcher.disconnect();
  }, [picture !== undefined]);
  if (melt.error.value) return <Trouble error={melt.error.value} onRetry={() => melt.retry()} />;
  if (!picture) return null;
  return (
    <figure class="small" ref={figure}>
      <figcaption class="faint">{t("page-steps")}</figcaption>
      <Board {...picture} />
      <Player playback={melt.playback} label={picture.label} />
      <Legend facts={facts} />
    </figure>
  );
}
