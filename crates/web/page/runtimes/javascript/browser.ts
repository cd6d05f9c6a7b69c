// Takes from a worker what Node does not have, so that a program cannot lean on it or trip over it.

import type { System } from "./system";

/** A program may assign to any of these without declaring it. A worker would ignore that, or make it text. */
const OF_WORKERS = ["name", "location", "origin", "navigator", "fonts", "caches", "onmessage"];

/** What browsers have, and Node only since version 21. Judges run older ones. */
const NEW_IN_NODE: [owner: object, names: string][] = [
  [Object, "groupBy"],
  [Map, "groupBy"],
  [Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf"],
  [
    Object.getPrototypeOf(Object.getPrototypeOf([].values())),
    "map filter reduce forEach find some every take drop toArray",
  ],
];

export function hideTheBrowser(system: System): void {
  const define = (owner: object, name: string, value: unknown): unknown =>
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  for (const name of OF_WORKERS) define(globalThis, name, undefined);
  for (const [owner, names] of NEW_IN_NODE) {
    for (const name of names.split(" ")) define(owner, name, () => system.lack(`${name}()`));
  }
}
