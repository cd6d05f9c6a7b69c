// Values that survive a reload.

import { type Signal, signal } from "@preact/signals";

/** Where storage is refused or full, the value lasts only as long as the page. */
export function stored<T extends string>(key: string, usual: T, allowed?: readonly T[]): Signal<T> {
  const value = signal(usual);
  try {
    const found = localStorage.getItem(`meltgrid.${key}`) as T | null;
    if (found !== null && (allowed?.includes(found) ?? true)) value.value = found;
  } catch {}
  let last = value.peek();
  value.subscribe((now) => {
    try {
      if (now !== last) localStorage.setItem(`meltgrid.${key}`, now);
    } catch {}
    last = now;
  });
  return value;
}
