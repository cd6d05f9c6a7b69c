// The user's grids for one puzzle, with undo and redo.

import { computed, signal } from "@preact/signals";
import { type Draft, Drafts, type Recipe } from "./drafts";

/** The oldest steps are forgotten once all together are longer than this. */
const REMEMBERED_CHARACTERS = 30e6;

export class Grids {
  readonly drafts: Drafts;
  /** A generated grid that comes from storage has no text until `Generator` has made it again. */
  readonly toGenerate = computed(() => {
    const shown = this.drafts.shown.value;
    return shown?.recipe && !shown.text ? shown : undefined;
  });
  readonly text = computed(() =>
    this.toGenerate.value ? undefined : this.drafts.shown.value?.text,
  );
  readonly past = signal<Draft[]>([]);
  readonly future = signal<Draft[]>([]);
  #lastGesture?: unknown;

  constructor(puzzle: string) {
    this.drafts = new Drafts(`grid.${puzzle}`);
  }

  /** Puts another grid in place of the one that is shown, which stays among the drafts. */
  replace(text: string, isSample: boolean, recipe?: Recipe): void {
    if (text === this.text.value) return;
    this.#remember();
    this.drafts.start({ text, isSample, recipe });
  }

  /** Edits in a row with the same `gesture`, such as those of one stroke, are undone together. */
  edit(text: string, gesture: unknown): void {
    if (text === this.text.value) return;
    if (gesture !== this.#lastGesture) this.#remember();
    this.#lastGesture = gesture;
    this.drafts.edit({ text });
  }

  reopen(draft: Draft): void {
    this.#remember();
    this.drafts.reopen(draft);
  }

  undo(): void {
    this.#step(this.past, this.future);
  }

  redo(): void {
    this.#step(this.future, this.past);
  }

  #step(from: Grids["past"], to: Grids["past"]): void {
    const [wanted, shown] = [from.value.at(-1), this.drafts.shown.value];
    if (!wanted || !shown) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, shown];
    this.#lastGesture = undefined;
    this.drafts.reopen(wanted);
  }

  #remember(): void {
    const shown = this.drafts.shown.value;
    const past = [...this.past.value, ...(shown ? [shown] : [])];
    let characters = past.reduce((sum, { text }) => sum + text.length, 0);
    while (characters > REMEMBERED_CHARACTERS) characters -= past.shift()?.text.length ?? 0;
    this.past.value = past;
    this.future.value = [];
    this.#lastGesture = undefined;
  }
}
