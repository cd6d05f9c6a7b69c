// The input on which a program fails, its twin on which it passes, and their pictures.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Drawing, Failure, PuzzleFacts } from "../../generated/engine";
import { Board } from "../parts/board";
import { CopyButton, Listing } from "../parts/controls";
import { Drawn, DrawnLegend } from "../parts/drawing";
import { save } from "../parts/files";
import { Melt } from "../parts/melt";
import { Legend, Player } from "../parts/player";
import { Trouble } from "../parts/trouble";
import { gridsOf, view } from "../place";
import { said, t } from "../texts";

export interface Subject {
  /** A built-in puzzle's name, or a number of the catalogue. */
  name: string;
  /** Only a built-in puzzle has these. */
  facts?: PuzzleFacts;
}

function Input({
  label,
  input,
  drawing,
}: {
  label?: string;
  input: string;
  drawing?: Drawing;
}): JSX.Element {
  return (
    <div class="input">
      {label && <h3>{label}</h3>}
      <Listing text={input} />
      {drawing && <Drawn drawing={drawing} />}
      {drawing && <DrawnLegend drawing={drawing} />}
    </div>
  );
}

export function Evidence({
  failure,
  subject,
}: {
  failure: Failure;
  subject: Subject;
}): JSX.Element {
  const { heading, input, drawing, expected, got, twin } = failure;
  const explore = (): void => {
    gridsOf(subject.name).replace(input, true);
    view.value = "explore";
  };
  return (
    <>
      <p>{said(heading)}</p>
      <div class="evidence">
        <Input label={twin && t("page-fails")} input={input} drawing={drawing} />
        {twin && <Input label={t("page-passes")} {...twin} />}
      </div>
      <dl class="answers">
        <dt>{t("page-expected")}</dt>
        <dd class="good">{expected}</dd>
        <dt>{t("page-got")}</dt>
        <dd class="bad">{said(got)}</dd>
      </dl>
      {twin && <p>{said(twin.text)}</p>}
      <div class="toolbar">
        <CopyButton label={t("page-copy-input")} text={input} />
        <button type="button" onClick={() => save(`${subject.name}.in`, input)}>
          {t("page-save-input")}
        </button>
        {subject.facts && (
          <button type="button" onClick={explore}>
            {t("page-explore-it")}
          </button>
        )}
      </div>
      {subject.facts && <Melting input={input} facts={subject.facts} />}
    </>
  );
}

function Melting({ input, facts }: { input: string; facts: PuzzleFacts }): JSX.Element | null {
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
        if (!matchMedia("(prefers-reduced-motion: reduce)").matches) melt.isPlaying.value = true;
        else melt.step.value = melt.opened.value?.summary.lastStep ?? 0;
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
      <Board {...picture} />
      <Player melt={melt} />
      <Legend facts={facts} />
    </figure>
  );
}
