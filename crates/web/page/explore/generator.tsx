// Draws a grid of a family.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { PuzzleFacts } from "../../generated/engine";
import { sharedEngine } from "../engine/client";
import { useTask } from "../parts/task";
import { Trouble } from "../parts/trouble";
import { said, t } from "../texts";
import type { Grids } from "../work/grids";

const LONGEST_SIDE = 1500;
/** Its lake lasts long enough to be worth playing. */
const FIRST_SEED = 8;

export function Generator({ facts, grids }: { facts: PuzzleFacts; grids: Grids }): JSX.Element {
  const task = useTask();
  const family = useSignal(facts.showcase);
  const sides = { rows: useSignal(24), cols: useSignal(48) };
  const seed = useSignal(FIRST_SEED);
  const exposes = facts.families.find(([name]) => name === family.value)?.[2];

  const generate = (isWanted = (): boolean => true): Promise<void> => {
    const order = [family.value, sides.rows.value, sides.cols.value, seed.value++] as const;
    return task.run(async () => {
      const text = await sharedEngine.call((engine) => engine.generate(facts.name, ...order));
      if (isWanted()) grids.replace(text, true);
    });
  };
  // The first grid is only a demonstration, and must not take the place of one that came meanwhile.
  useEffect(() => {
    const isEmpty = (): boolean => grids.text.value === undefined;
    if (isEmpty()) generate(isEmpty);
  }, []);

  return (
    <form
      class="generator"
      onSubmit={(event) => {
        event.preventDefault();
        generate();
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
