// "Explore a grid": where it comes from, how it melts, and what the solvers make of it.

import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { PuzzleFacts } from "../../generated/meltgrid_web";
import { startEngine } from "../engine/client";
import { Board } from "../parts/board";
import { Choice, CopyButton, DownloadButton, OpenButton, readFile } from "../parts/controls";
import { Editor } from "../parts/editor";
import { Melt } from "../parts/melt";
import { Legend, Player } from "../parts/player";
import { grid, link, puzzle, setGrid } from "../place";
import { said, t } from "../texts";
import { Efforts } from "./efforts";
import { Generator } from "./generator";
import { Solvers } from "./solvers";

const LARGEST_GRID_MB = 16;
const LONGEST_PAINTED = 100;

async function testSet(name: string): Promise<Uint8Array> {
  const { engine, end } = startEngine();
  return engine.testSet(name).finally(end);
}

function Source({ facts, melt }: { facts: PuzzleFacts; melt: Melt }): JSX.Element {
  const refusedFile = useSignal("");
  const fault = melt.fault.value;
  const open = async (file: File): Promise<void> => {
    const text = await readFile(file, LARGEST_GRID_MB);
    refusedFile.value = text === undefined ? file.name : "";
    if (text !== undefined) setGrid(text);
  };
  return (
    <section class="card grid-source">
      <Generator facts={facts} />
      <Editor
        label={t("page-grid")}
        hint={t("page-grid-hint")}
        text={grid.value ?? ""}
        marked={fault ? [fault.line] : []}
        onChange={setGrid}
        onFile={open}
      />
      {refusedFile.value && (
        <p class="notice bad" role="alert">
          {t("page-bad-file", { name: refusedFile.value, limit: LARGEST_GRID_MB })}
        </p>
      )}
      {fault && (
        <p class="notice bad" role="alert">
          <strong>
            {t("page-place", { line: String(fault.line), column: String(fault.column) })}
          </strong>{" "}
          {said(fault.rule)}{" "}
          <span class="detail" lang="en">
            {fault.detail}
          </span>
        </p>
      )}
      {!fault &&
        melt.opened.value?.summary.warnings.map((warning) => (
          <p class="notice" key={warning.en}>
            {said(warning)}
          </p>
        ))}
      <div class="toolbar">
        <OpenButton onFile={open} />
        <CopyButton label={t(link.value ? "page-copy-link" : "page-no-link")} text={link.value} />
        <DownloadButton
          label={t("page-test-set")}
          fileName={`${facts.name}-tests.zip`}
          make={() => testSet(facts.name)}
        />
      </div>
    </section>
  );
}

function Stage({ facts, melt }: { facts: PuzzleFacts; melt: Melt }): JSX.Element {
  const brush = useSignal<number | undefined>(undefined);
  const [picture, summary] = [melt.shown.value?.picture, melt.opened.value?.summary];
  if (!picture || !summary) return <section class="card stage" />;
  const canPaint = Math.max(summary.rows, summary.cols) <= LONGEST_PAINTED && !melt.fault.value;
  const value = canPaint ? brush.value : undefined;
  const paint = async (cell: [number, number]): Promise<void> =>
    setGrid(await melt.paint(cell, value ?? 0));
  return (
    <section class="card stage">
      <div class="toolbar">
        {canPaint && (
          <>
            <span class="faint">{t("page-paint")}</span>
            <Choice<number | undefined>
              label={t("page-paint")}
              options={[
                [undefined, t("page-paint-off")],
                ...facts.brushes.map(([it, name]): [number, string] => [it, said(name)]),
              ]}
              chosen={brush.value}
              onChoose={(chosen) => {
                brush.value = chosen;
              }}
            />
          </>
        )}
        <span class="last" />
        <DownloadButton
          label="PNG"
          fileName={`${facts.name}.png`}
          make={() => melt.engine.image(false)}
        />
        <DownloadButton
          label="GIF"
          fileName={`${facts.name}.gif`}
          make={() => melt.engine.image(true)}
        />
      </div>
      {value !== undefined && <p class="faint">{t("page-paint-how")}</p>}
      <figure>
        <Board {...picture} onPaint={value === undefined ? undefined : paint} />
        <Player melt={melt} />
        <Legend facts={facts} />
      </figure>
    </section>
  );
}

export function ExploreView({ facts }: { facts: PuzzleFacts }): JSX.Element {
  const melt = useMemo(() => new Melt(facts.name, true), []);
  useEffect(() => () => melt.end(), []);
  useSignalEffect(() => {
    if (puzzle.value === facts.name && grid.value !== undefined) melt.open(grid.value);
  });
  return (
    <div class="explore" data-stale={melt.fault.value !== undefined}>
      <Source facts={facts} melt={melt} />
      <Stage facts={facts} melt={melt} />
      <Solvers puzzle={facts.name} melt={melt} />
      <Efforts puzzle={facts.name} melt={melt} />
    </div>
  );
}
