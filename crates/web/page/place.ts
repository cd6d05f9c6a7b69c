// The view, the puzzle and the explored grid. The address carries them, so that links and Back work.

import { batch, computed, effect, signal } from "@preact/signals";
import { gridIn, linkTo } from "./links";
import { stored } from "./stored";
import { Grids } from "./work/grids";

export const VIEWS = ["check", "explore"] as const;
export const PUZZLES = ["swans", "iceberg", "cheese"] as const;
export type PuzzleName = (typeof PUZZLES)[number];

/** Browsers limit how often the address may change, and painting changes it with every cell. */
const SETTLING_MILLISECONDS = 600;
/** The state of an address that this page wrote. After a reload, its grid may be older than the draft. */
const OWN = "own";

export const view = signal<(typeof VIEWS)[number]>("check");
/** The built-in puzzle that was chosen last. Only those can be explored. */
export const puzzle = stored<PuzzleName>("puzzle", "swans", PUZZLES);
/** The number of a problem of the catalogue, while one is chosen in its place. */
export const problem = stored<string>("problem", "");
/** What a program is checked on, as the command would be told. */
export const subject = computed(() => problem.value || puzzle.value);

const GRIDS = Object.fromEntries(PUZZLES.map((name) => [name, new Grids(name)]));

export function gridsOf(name: string): Grids {
  return GRIDS[name] as Grids;
}

/** Takes a built-in puzzle's name, or a number. Anything else changes nothing. */
export function choose(name: string): void {
  const builtIn = PUZZLES.find((it) => it === name);
  batch(() => {
    if (builtIn) [puzzle.value, problem.value] = [builtIn, ""];
    else if (/^[1-9]\d{0,5}$/.test(name)) problem.value = name;
  });
}

const place = computed(() => {
  const named = view.value === "check" ? subject.value : puzzle.value;
  return `#${new URLSearchParams({ view: view.value, puzzle: named })}`;
});

/** The address of the explored grid, unless that would be too long. */
export const link = computed(() => linkTo(puzzle.value, gridsOf(puzzle.value).text.value ?? ""));
export const isLinkDamaged = signal(false);

/** The place that the current entry of the browser's history stands for. */
let entered = "";

function follow(takesTheGrid: boolean): void {
  const asked = new URLSearchParams(location.hash.slice(1));
  batch(() => {
    view.value = VIEWS.find((name) => name === asked.get("view")) ?? view.value;
    choose(asked.get("puzzle") ?? "");
    isLinkDamaged.value = false;
    try {
      const text = gridIn(asked);
      if (text && takesTheGrid) gridsOf(puzzle.value).replace(text, true);
    } catch {
      isLinkDamaged.value = true;
    }
    entered = place.value;
  });
  history.replaceState(OWN, "");
}

/** Changes the place without a new entry in the history. */
export function redirect(name: string): void {
  batch(() => {
    choose(name);
    entered = place.value;
  });
}

follow(history.state !== OWN);
addEventListener("popstate", () => follow(true));

// An edited grid leaves the address at once, and the new one enters it when the editing pauses. The state
// `OWN` would not be enough to keep a reload from showing the old grid, since Chromium drops that state if
// the address changes while the reload is under way. The same step gives a bare address its place, without
// which Back would have nowhere to go.
effect(() => {
  const address = (view.value === "explore" && link.value) || place.value;
  if (place.value !== entered) history.pushState(OWN, "", address);
  else if (location.href !== address && location.hash !== place.value)
    history.replaceState(OWN, "", place.value);
  entered = place.value;
  const timer = setTimeout(() => history.replaceState(OWN, "", address), SETTLING_MILLISECONDS);
  return () => clearTimeout(timer);
});
