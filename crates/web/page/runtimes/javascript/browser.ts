// Takes from a worker what Node does not have, so that a program cannot lean on it or trip over it.

import { arrayMethods } from "./arrays";
import type { System } from "./system";

/** In Node, a program fails if it reads one of these, and makes a plain variable if it assigns to one. */
const OF_WORKERS = "self name location origin navigator fonts caches onmessage close".split(" ");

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
  for (let owner: object = globalThis; owner; owner = Object.getPrototypeOf(owner)) {
    for (const name of OF_WORKERS) Reflect.deleteProperty(owner, name);
  }
  for (const [owner, names] of NEW_IN_NODE) {
    for (const name of names.split(" ")) define(owner, name, () => system.lack(`${name}()`));
  }
  for (const [name, method] of Object.entries(arrayMethods(system)))
    define(Array.prototype, name, method);
}
