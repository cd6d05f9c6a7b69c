// The Rust crates, in a worker so that no grid can hold up the page.

import { expose } from "comlink";
import { zipSync } from "fflate";
import init, * as rust from "../../generated/engine";
import { signal } from "../workers/signs";
import { starter } from "./module";

const PROGRESS_MILLISECONDS = 100;

export type Opened = { summary: rust.Summary } | { fault: rust.Fault };

/** The grid that was opened last. */
let melt: rust.Melt;

const start = starter("engine", init);

const engine = {
  start,

  async puzzles(): Promise<rust.PuzzleFacts[]> {
    await start();
    return rust.puzzles();
  },

  async decode(file: File): Promise<string | undefined> {
    await start();
    return rust.decode(new Uint8Array(await file.arrayBuffer()));
  },

  async generate(...order: Parameters<typeof rust.generate>): Promise<string> {
    await start();
    return rust.generate(...order);
  },

  async painted(puzzle: string, text: string, path: number[], value: number): Promise<string> {
    await start();
    return rust.painted(puzzle, text, Uint32Array.from(path), value);
  },

  async testSet(puzzle: string): Promise<Uint8Array> {
    await start();
    const encoder = new TextEncoder();
    const tests = await rust.testSet(puzzle);
    const files = tests.map(({ name, text }) => [name, encoder.encode(text)]);
    return zipSync(Object.fromEntries(files), { level: 3 });
  },

  async check(puzzle: string, program: rust.Program, host: rust.PageHost): Promise<rust.Report> {
    await start();
    return rust.check(puzzle, program, host);
  },

  async smallCases(puzzle: string): Promise<rust.SmallCase[]> {
    await start();
    return rust.smallCases(puzzle);
  },

  /** After a fault, the grid before it stays open. */
  async open(puzzle: string, text: string): Promise<Opened> {
    await start();
    try {
      const opened = new rust.Melt(puzzle, text);
      melt?.free();
      melt = opened;
      return { summary: melt.summary() };
    } catch (fault) {
      if (fault instanceof Error) throw fault;
      return { fault: fault as rust.Fault };
    }
  },

  solve: (): rust.Solved[] => melt.solve(),
  picture: (step: number, locale: string): rust.Picture => melt.picture(step, locale),
  efforts: (step: number): rust.Effort[] => melt.efforts(step),
  image: (isAnimated: boolean): Uint8Array => melt.image(isAnimated),

  /** Its steps go to the page as progress. */
  askOracle(): rust.Solved {
    let told = performance.now();
    return melt.askOracle({
      onStep(step) {
        if (performance.now() < told + PROGRESS_MILLISECONDS) return;
        told = performance.now();
        signal(step);
      },
    });
  },
};

export type Engine = typeof engine;
expose(engine);
