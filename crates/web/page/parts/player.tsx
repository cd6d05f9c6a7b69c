// Plays and scrubs through a melt.

import type { JSX } from "preact";
import type { PuzzleFacts } from "../../generated/engine";
import { said, t } from "../texts";
import type { Melt } from "./melt";

/** The melt itself knows whether it plays, so all its players agree. */
export function Player({ melt }: { melt: Melt }): JSX.Element {
  const [{ isPlaying }, last] = [melt, melt.opened.value?.summary.lastStep ?? 0];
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
