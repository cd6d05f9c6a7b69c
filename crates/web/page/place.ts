// The view, the puzzle and the explored grid, which the address carries so that a link can.

import { batch, computed, effect, signal } from "@preact/signals";
import { stored } from "./stored";

export const VIEWS = ["check", "explore"] as const;
export const PUZZLES = ["swans", "iceberg", "cheese"] as const;
export type PuzzleName = (typeof PUZZLES)[number];

/** Messengers and mail cut longer addresses. */
const LONGEST_LINK = 8000;

export const view = signal<(typeof VIEWS)[number]>("check");
export const puzzle = stored<PuzzleName>("puzzle", "swans", PUZZLES);
const grids = signal<Partial<Record<PuzzleName, string>>>({});
export const grid = computed(() => grids.value[puzzle.value]);

export function setGrid(text: string, name: PuzzleName = puzzle.value): void {
  grids.value = { ...grids.value, [name]: text };
}

function fragment(text: string | undefined): string {
  const place = { view: view.value, puzzle: puzzle.value, ...(text ? { grid: text } : {}) };
  return `#${new URLSearchParams(place)}`;
}

/** The address of the explored grid, unless that would be too long. */
export const link = computed(() => {
  if ((grid.value?.length ?? 0) > LONGEST_LINK) return undefined;
  const address = new URL(fragment(grid.value), location.href).href;
  return address.length > LONGEST_LINK ? undefined : address;
});

function follow(): void {
  const place = new URLSearchParams(location.hash.slice(1));
  batch(() => {
    view.value = VIEWS.find((name) => name === place.get("view")) ?? view.value;
    puzzle.value = PUZZLES.find((name) => name === place.get("puzzle")) ?? puzzle.value;
    const text = place.get("grid");
    if (text) setGrid(text);
  });
}

follow();
addEventListener("hashchange", follow);
// Browsers limit how often the address may change, and painting changes it with every cell.
effect(() => {
  const address = (view.value === "explore" && link.value) || fragment(undefined);
  const timer = setTimeout(() => history.replaceState(null, "", address), 300);
  return () => clearTimeout(timer);
});
