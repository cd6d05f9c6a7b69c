// Plays, steps and scrubs through a melt, or through the steps of a solution.

import type { JSX } from "preact";
import type { PuzzleFacts } from "../../generated/engine";
import { said, t } from "../texts";
import type { Playback } from "./playback";

/** `label` says what the step on show is. */
export function Player({ playback, label }: { playback: Playback; label?: string }): JSX.Element {
  const step = playback.step.value;
  const last = playback.last.value;
  const stepButton = (name: string, sign: string, to: number): JSX.Element => (
    <button
      type="button"
      class="one-step"
      aria-label={t(name)}
      aria-disabled={to < 0 || to > last}
      onClick={() => playback.goTo(to)}
    >
      {sign}
    </button>
  );
  return (
    <div class="player">
      <button type="button" class="play" disabled={last === 0} onClick={() => playback.toggle()}>
        {t(playback.isPlaying.value ? "page-pause" : "page-play")}
      </button>
      {stepButton("page-step-back", "←", step - 1)}
      {stepButton("page-step-on", "→", step + 1)}
      <span class="step">{label}</span>
      <input
        type="range"
        aria-label={t("page-step")}
        aria-valuetext={label}
        min={0}
        max={last}
        disabled={last === 0}
        value={step}
        onInput={(event) => playback.goTo(event.currentTarget.valueAsNumber)}
      />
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
