// What the stand-in for Node needs of the worker that it runs in.

export interface System {
  input: string;
  write(stream: number, bytes: Uint8Array): void;
  exit(status: number): never;
  /** Notes that the judge may come to another result than this run. */
  doubt(reason: string): void;
  lack(what: string): never;
  schedule(task: () => void, delay?: number): unknown;
  unschedule(timer: unknown): void;
}
