// Plays and scrubs through a melt.

import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import type { PuzzleFacts } from "../../generated/meltgrid_web";
import { said, t } from "../texts";
import type { Melt } from "./melt";

/** However long the melt is, playing it takes about this long, and no step takes over 700 ms. */
const PLAY_MILLISECONDS = 8000;
const SHORTEST_FRAME = 50;

export function Player({ melt }: { melt: Melt }): JSX.Element {
  const isPlaying = useSignal(false);
  const last = melt.opened.value?.summary.lastStep ?? 0;

  useSignalEffect(() => {
    const [step, last] = [melt.step.value, melt.opened.value?.summary.lastStep ?? 0];
    if (step >= last) isPlaying.value = false;
    if (!isPlaying.value) return;
    const pause = Math.min(700, PLAY_MILLISECONDS / last);
    const next = Math.min(last, step + Math.ceil(SHORTEST_FRAME / pause));
    const timer = setTimeout(
      () => {
        melt.step.value = next;
      },
      Math.max(pause, SHORTEST_FRAME),
    );
    return () => clearTimeout(timer);
  });
  const toggle = (): void => {
    if (melt.step.value >= last) melt.step.value = 0;
    isPlaying.value = !isPlaying.value;
  };

  return (
    <div class="player">
      <button type="button" disabled={last === 0} onClick={toggle}>
        {t(isPlaying.value ? "page-pause" : "page-play")}
      </button>
      <input
        type="range"
        aria-label={t("page-step")}
        aria-valuetext={melt.shown.value?.picture.label}
        min={0}
        max={last}
        disabled={last === 0}
        value={melt.step.value}
        onInput={(event) => {
          isPlaying.value = false;
          melt.step.value = event.currentTarget.valueAsNumber;
        }}
      />
      <span class="step">{melt.shown.value?.picture.label}</span>
    </div>
  );
}

export function Legend({ facts }: { facts: PuzzleFacts }): JSX.Element {
  return (
    <ul class="legend">
      {facts.legend.map(([colour, meaning]) => (
        <li key={meaning.en}>
          <i style={{ background: `rgb(${colour.join(" ")})` }} />
          {said(meaning)}
        </li>
      ))}
    </ul>
  );
}
