// Which of some steps is on show, and whether they play.

import { effect, signal } from "@preact/signals";

/** However many steps there are, playing them takes about this long, and no step takes over 700 ms. */
const PLAY_MILLISECONDS = 8000;
const SHORTEST_FRAME = 50;

export class Playback {
  readonly step = signal(0);
  readonly last = signal(0);
  readonly isPlaying = signal(false);
  readonly end = effect(() => this.#play());

  /** Stops playing. */
  goTo(step: number): void {
    this.isPlaying.value = false;
    this.step.value = Math.max(0, Math.min(this.last.value, step));
  }

  toggle(): void {
    if (this.step.value >= this.last.value) this.step.value = 0;
    this.isPlaying.value = !this.isPlaying.value;
  }

  /** Schedules the next step, and returns how to cancel that. */
  #play(): (() => void) | undefined {
    if (!this.isPlaying.value) return undefined;
    const step = this.step.value;
    const last = this.last.value;
    if (step >= last) {
      this.isPlaying.value = false;
      return undefined;
    }
    const pause = Math.min(700, PLAY_MILLISECONDS / last);
    const advance = (): void => {
      this.step.value = Math.min(last, step + Math.ceil(SHORTEST_FRAME / pause));
    };
    const timer = setTimeout(advance, Math.max(pause, SHORTEST_FRAME));
    return () => clearTimeout(timer);
  }
}
