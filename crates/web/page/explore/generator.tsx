// Draws a grid of a family.

import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { PuzzleFacts } from "../../generated/engine";
import { sharedEngine } from "../engine/client";
import { useTask } from "../parts/task";
import { Trouble } from "../parts/trouble";
import { said, t } from "../texts";
import type { Recipe } from "../work/drafts";
import type { Grids } from "../work/grids";

const LONGEST_SIDE = 1500;
/** Its lake lasts long enough to be worth playing. */
const FIRST_SEED = 8;
const SEEDS = 1_000_000;

export function Generator({ facts, grids }: { facts: PuzzleFacts; grids: Grids }): JSX.Element {
  const task = useTask();
  const family = useSignal(facts.showcase);
  const sides = { rows: useSignal(24), cols: useSignal(48) };
  const exposes = facts.families.find(([name]) => name === family.value)?.[2];

  const make = (recipe: Recipe, use: (text: string) => void): Promise<void> =>
    task.run(async () => use(await sharedEngine.call((it) => it.generate(facts.name, ...recipe))));
  const generate = (seed: number, isWanted = (): boolean => true): void => {
    const recipe: Recipe = [family.value, sides.rows.value, sides.cols.value, seed];
    make(recipe, (text) => isWanted() && grids.replace(text, true, recipe));
  };
  // The first grid is only a demonstration, and must not take the place of one that came meanwhile.
  useEffect(() => {
    const isEmpty = (): boolean => grids.drafts.shown.value === undefined;
    if (isEmpty()) generate(FIRST_SEED, isEmpty);
  }, []);
  useSignalEffect(() => {
    const draft = grids.toGenerate.value;
    const isStillWanted = (): boolean => grids.toGenerate.value === draft;
    if (draft?.recipe)
      make(draft.recipe, (text) => isStillWanted() && grids.drafts.show({ ...draft, text }));
  });

  return (
    <form
      class="generator"
      onSubmit={(event) => {
        event.preventDefault();
        generate(Math.floor(Math.random() * SEEDS));
      }}
    >
      <label>
        {t("page-family")}
        <select
          value={family.value}
          onChange={(event) => {
            family.value = event.currentTarget.value;
          }}
        >
          {facts.families.map(([name, about]) => (
            <option key={name} value={name}>
              {said(about)}
            </option>
          ))}
        </select>
      </label>
      {Object.entries(sides).map(([name, side]) => (
        <label key={name}>
          {t(`page-${name}`)}
          <input
            type="number"
            required
            min={1}
            max={LONGEST_SIDE}
            defaultValue={side.peek()}
            onInput={(event) => {
              side.value = event.currentTarget.valueAsNumber;
            }}
          />
        </label>
      ))}
      <button type="submit" class="primary">
        {t("page-generate")}
      </button>
      <p class="faint">{exposes && said(exposes)}</p>
      {task.trouble.value && <Trouble {...task.trouble.value} />}
    </form>
  );
}
