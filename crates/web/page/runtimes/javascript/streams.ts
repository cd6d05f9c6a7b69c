// Standard input as Node's events: a piece or a line at a time.

import type { System } from "./system";

type Listener = (...values: unknown[]) => void;
type Take = (count?: number) => Uint8Array;

/** Node hands over a large input in pieces of this size, and some programs see only the first. */
const CHUNK_BYTES = 65_536;

export class Emitter {
  listeners: Record<string, Listener[]> = {};
  onListen = (): void => {};

  on(event: string, listener: Listener): this {
    this.onListen();
    this.listeners[event] = [...(this.listeners[event] ?? []), listener];
    return this;
  }

  once(event: string, listener: Listener): this {
    const first: Listener = (...values) => {
      this.off(event, first);
      listener(...values);
    };
    return this.on(event, first);
  }

  off(event: string, listener: Listener): this {
    this.listeners[event] = this.listeners[event]?.filter((other) => other !== listener) ?? [];
    return this;
  }

  emit(event: string, ...values: unknown[]): void {
    for (const listener of this.listeners[event] ?? []) listener.apply(this, values);
  }
}

export function stdin(system: System, take: Take): object {
  const stream = new Emitter();
  let isText = false;
  function* chunks(): Generator<unknown> {
    for (let bytes = take(CHUNK_BYTES); bytes.length > 0; bytes = take(CHUNK_BYTES))
      yield isText ? bytes.toString() : bytes;
  }
  stream.onListen = () => {
    stream.onListen = () => {};
    system.schedule(() => {
      if (stream.listeners.readable) system.lack('process.stdin.on("readable")');
      if (stream.listeners.data) for (const chunk of chunks()) stream.emit("data", chunk);
      system.schedule(() => {
        for (const event of ["end", "close"]) stream.emit(event);
      });
    });
  };
  return Object.assign(stream, {
    fd: 0,
    isTTY: undefined,
    resume: () => stream,
    pause: () => stream,
    setEncoding() {
      isText = true;
      return stream;
    },
    async *[Symbol.asyncIterator]() {
      yield* chunks();
    },
  });
}

/** As in Node, the lines of a chunk come all at once, even after `close`. */
export function readline(system: System, take: Take): object {
  const reader = new Emitter();
  const lines = take().toString().split("\n").slice(0, -1);
  let [isClosed, answer]: [boolean, Listener?] = [false];
  const close = (): void => {
    if (isClosed) return;
    isClosed = true;
    reader.emit("close");
  };
  system.schedule(() => {
    for (const line of lines) {
      const asker = answer;
      answer = undefined;
      if (asker) asker(line);
      else reader.emit("line", line);
    }
    system.schedule(close);
  });
  return Object.assign(reader, {
    close,
    pause: () => reader,
    resume: () => reader,
    question(prompt: string, listener: Listener) {
      if (prompt) system.lack("readline.question with a prompt");
      answer = listener;
    },
    async *[Symbol.asyncIterator]() {
      yield* lines;
    },
  });
}
