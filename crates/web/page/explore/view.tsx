// "Explore a grid": where it comes from, how it melts, and what the solvers make of it.

import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { PuzzleFacts } from "../../generated/engine";
import { Melt } from "../parts/melt";
import { gridsOf } from "../place";
import { Efforts } from "./efforts";
import { Solvers } from "./solvers";
import { Source } from "./source";
import { Stage } from "./stage";

export function ExploreView({ facts }: { facts: PuzzleFacts }): JSX.Element {
  const [melt, grids] = [useMemo(() => new Melt(facts.name, true), []), gridsOf(facts.name)];
  useEffect(() => () => melt.end(), []);
  useSignalEffect(() => {
    if (grids.text.value !== undefined) melt.open(grids.text.value);
  });
  return (
    <div class="explore">
      <Source facts={facts} melt={melt} grids={grids} />
      <Stage facts={facts} melt={melt} grids={grids} />
      <Solvers puzzle={facts.name} melt={melt} />
      <Efforts puzzle={facts.name} melt={melt} />
    </div>
  );
}
