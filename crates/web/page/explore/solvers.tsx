// Every solver's answer and time, and the proof.

import { useSignal, useSignalEffect } from "@preact/signals";
import { proxy } from "comlink";
import type { JSX } from "preact";
import type { Solved } from "../../generated/meltgrid_web";
import { startEngine } from "../engine/client";
import type { Melt } from "../parts/melt";
import { number, t } from "../texts";

/** No worker is started for a grid that is about to change again. */
const SETTLING_MILLISECONDS = 150;
const ROWS = ["oracle", "frontier", "union-find", "bitset", "proof"];

function time(milliseconds: number): string {
  return milliseconds < 0.1 ? "< 0.1 ms" : `${number(milliseconds, milliseconds < 100 ? 1 : 0)} ms`;
}

export function Solvers({ puzzle, melt }: { puzzle: string; melt: Melt }): JSX.Element {
  const solved = useSignal<Solved[]>([]);
  const oracleStep = useSignal(0);

  // The oracle can take minutes, so this has a worker of its own, which ends with the grid.
  useSignalEffect(() => {
    const text = melt.opened.value?.text;
    solved.value = [];
    oracleStep.value = 0;
    if (text === undefined) return;
    let end = (): void => clearTimeout(timer);
    const timer = setTimeout(async () => {
      const own = startEngine();
      end = own.end;
      await own.engine.open(puzzle, text);
      solved.value = await own.engine.solve();
      const oracle = await own.engine.askOracle(
        proxy((step: number) => {
          oracleStep.value = step;
        }),
      );
      solved.value = [...solved.value, oracle];
      own.end();
    }, SETTLING_MILLISECONDS);
    return () => end();
  });

  const summary = melt.opened.value?.summary;
  if (!summary) return <section class="card solvers" />;
  return (
    <section class="card solvers">
      <h2>
        {t("page-answer")} <strong>{summary.answer}</strong>
      </h2>
      <p class="faint read-time">
        {t("page-read-and-solved", {
          size: `${summary.rows}×${summary.cols}`,
          time: time(summary.milliseconds),
        })}
      </p>
      <table>
        <thead>
          <tr>
            {["solver", "answer", "time"].map((name) => (
              <th key={name} scope="col">
                {t(`page-column-${name}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROWS.map((name) => {
            const run = solved.value.find((it) => it.name === name);
            const waiting =
              oracleStep.value > 0 ? `${oracleStep.value} / ${summary.lastStep}` : "…";
            const agreed = name === "proof" ? t("page-proof-checked") : "";
            return (
              <tr key={name} data-solver={name}>
                <th scope="row">{t(`page-solver-${name}`)}</th>
                <td class={run && (run.agrees ? "good" : "bad")}>
                  {run && `${run.answer ?? ""} ${run.agrees ? `✓ ${agreed}` : t("page-disagrees")}`}
                </td>
                <td>{run ? time(run.milliseconds) : waiting}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
