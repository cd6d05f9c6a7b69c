// Starts a worker's WebAssembly module.

import { unpack } from "../workers/download";

/** Gives a function that downloads and starts the module at its first call, and later only waits for that. */
export function starter(
  name: "engine" | "catalogue",
  init: (options: { module_or_path: Uint8Array }) => Promise<unknown>,
): () => Promise<void> {
  let started: Promise<unknown> | undefined;
  return async () => {
    started ??= unpack(name).then((files) =>
      init({ module_or_path: files[`${name}_bg.wasm`] as Uint8Array }),
    );
    await started;
  };
}
