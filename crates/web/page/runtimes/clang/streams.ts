// Notices a run that uses a stream both through `streams.cpp` and through C's functions.

import type { WASI } from "@bjorn3/browser_wasi_shim";
import type { Remarks } from "../../../generated/engine";

const STREAMS = [
  { call: "fd_read", stream: 0, users: "cin, scanf" },
  { call: "fd_write", stream: 1, users: "cout, printf" },
];

/** Returns the function by which `streams.cpp` announces each of its reads and writes. */
export function watchStreams({ wasiImport }: WASI, remarks: Remarks): () => void {
  let isAnnounced = false;
  for (const { call, stream, users } of STREAMS) {
    const original = wasiImport[call];
    const ways = new Set<boolean>();
    wasiImport[call] = (descriptor: number, ...rest: unknown[]): unknown => {
      if (descriptor === stream) ways.add(isAnnounced);
      if (ways.size > 1) remarks.cause = { reason: "mixed-streams", what: users };
      isAnnounced = false;
      return original?.(descriptor, ...rest);
    };
  }
  return () => {
    isAnnounced = true;
  };
}
