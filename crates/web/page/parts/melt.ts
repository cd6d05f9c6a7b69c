// One grid in an engine of its own, and the step of it that is on show.

import { batch, effect, signal } from "@preact/signals";
import type { Effort, Fault, Picture, Summary } from "../../generated/engine";
import { newEngine } from "../engine/client";
import type { Opened } from "../engine/worker";
import { locale } from "../texts";
import { isNamed } from "../workers/errors";
import { Playback } from "./playback";

interface Shown {
  picture: Picture;
  efforts: Effort[];
}

export class Melt {
  /** The last text, if it is a grid. */
  readonly opened = signal<{ text: string; summary: Summary } | undefined>(undefined);
  /** What is wrong with the last text, if anything. */
  readonly fault = signal<Fault | undefined>(undefined);
  /** Why the engine did not finish, if it did not. */
  readonly error = signal<Error | undefined>(undefined);
  readonly playback = new Playback();
  readonly shown = signal<Shown | undefined>(undefined);
  readonly #engine = newEngine();
  readonly #puzzle: string;
  readonly #showsWork: boolean;
  readonly #effects: (() => void)[];
  #queue: Promise<void> = Promise.resolve();
  #lastText = "";
  #lastDrawing = 0;
  #hasEnded = false;

  constructor(puzzle: string, showsWork: boolean) {
    this.#puzzle = puzzle;
    this.#showsWork = showsWork;
    this.#effects = [
      effect(() => {
        if (this.opened.value) this.#draw(this.playback.step.value, locale.value);
      }),
      this.playback.end,
    ];
  }

  /** Texts that come faster than they can be read are passed over. */
  open(text: string): Promise<void> {
    this.#lastText = text;
    return this.#inTurn(async () => {
      if (text === this.#lastText) await this.#read(text);
    });
  }

  retry(): void {
    this.error.value = undefined;
    this.open(this.#lastText);
  }

  end(): void {
    this.#hasEnded = true;
    for (const end of this.#effects) end();
    this.#engine.end();
  }

  async #read(text: string): Promise<void> {
    const result = await this.#engine.call<Opened>((engine) => engine.open(this.#puzzle, text));
    batch(() => {
      this.fault.value = "fault" in result ? result.fault : undefined;
      this.opened.value = "fault" in result ? undefined : { text, summary: result.summary };
      this.error.value = undefined;
      this.playback.last.value = this.opened.value?.summary.lastStep ?? 0;
      this.playback.goTo(0);
    });
  }

  #draw(step: number, language: string): void {
    const drawing = ++this.#lastDrawing;
    this.#inTurn(async () => {
      if (drawing !== this.#lastDrawing || !this.opened.peek()) return;
      this.shown.value = await this.#engine.call(async (engine) => ({
        efforts: this.#showsWork ? await engine.efforts(step) : [],
        picture: await engine.picture(step, language),
      }));
    });
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue
      .then(() => (this.#hasEnded ? undefined : task()))
      .catch((error: Error) => {
        if (!isNamed(error, "Stopped")) [this.error.value, this.opened.value] = [error, undefined];
      });
    return this.#queue;
  }
}
