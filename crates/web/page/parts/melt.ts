// One grid in an engine of its own, and the step of it that is on show.

import { batch, effect, signal } from "@preact/signals";
import type { Effort, Fault, Picture, Summary } from "../../generated/meltgrid_web";
import { startEngine } from "../engine/client";
import { locale } from "../texts";

interface Shown {
  picture: Picture;
  efforts: Effort[];
}

export class Melt {
  /** The last text that was a grid. */
  readonly opened = signal<{ text: string; summary: Summary } | undefined>(undefined);
  /** What is wrong with the last text, if anything. */
  readonly fault = signal<Fault | undefined>(undefined);
  readonly step = signal(0);
  readonly shown = signal<Shown | undefined>(undefined);
  readonly #started = startEngine();
  readonly engine = this.#started.engine;
  readonly #puzzle: string;
  readonly #showsWork: boolean;
  readonly #stopDrawing: () => void;
  #queue: Promise<unknown> = Promise.resolve();
  #lastText?: string;
  #lastDrawing = 0;

  constructor(puzzle: string, showsWork: boolean) {
    this.#puzzle = puzzle;
    this.#showsWork = showsWork;
    this.#stopDrawing = effect(() => {
      if (this.opened.value) this.#draw(this.step.value, locale.value);
    });
  }

  /** Texts that come faster than they can be read are passed over. */
  open(text: string): Promise<void> {
    if (text === this.#lastText) return this.#inTurn(async () => {});
    this.#lastText = text;
    return this.#inTurn(async () => {
      if (text === this.#lastText) await this.#read(text);
    });
  }

  /** Returns the new text. */
  paint([row, col]: [number, number], value: number): Promise<string> {
    return this.#inTurn(async () => {
      this.#lastText = await this.engine.painted(row, col, value);
      const text = this.#lastText;
      await this.#read(text);
      return text;
    });
  }

  end(): void {
    this.#stopDrawing();
    this.#started.end();
  }

  async #read(text: string): Promise<void> {
    const result = await this.engine.open(this.#puzzle, text);
    batch(() => {
      this.fault.value = "fault" in result ? result.fault : undefined;
      if ("fault" in result) return;
      this.opened.value = { text, summary: result.summary };
      this.step.value = 0;
    });
  }

  #draw(step: number, language: string): void {
    const drawing = ++this.#lastDrawing;
    this.#inTurn(async () => {
      if (drawing !== this.#lastDrawing) return;
      const efforts = this.#showsWork ? await this.engine.efforts(step) : [];
      this.shown.value = { picture: await this.engine.picture(step, language), efforts };
    });
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(reportError);
    return done;
  }
}
