// The signs of life that every worker sends to the page. `background.ts` listens for them.

export interface Sign {
  /** The file that the worker is waiting for, if any. */
  downloading?: string;
  /** The bytes of a download so far, or the steps of the oracle. */
  progress?: number;
}

const BEAT_MILLISECONDS = 1000;

let downloading: string | undefined;

export function signal(progress?: number): void {
  postMessage({ downloading, progress } satisfies Sign);
}

/** While a file is awaited, only its bytes are signs of life. A stalled download so falls silent. */
export function awaitFile(name: string | undefined): void {
  downloading = name;
  signal();
}

setInterval(() => downloading || signal(), BEAT_MILLISECONDS);
