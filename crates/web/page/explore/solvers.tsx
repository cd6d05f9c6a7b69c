// Every solver's answer and time, and the proof.

import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Solved } from "../../generated/engine";
import { newEngine } from "../engine/client";
import type { Melt } from "../parts/melt";
import { useTask } from "../parts/task";
import { Trouble } from "../parts/trouble";
import { number, t } from "../texts";
import { LONG_PATIENCE_SECONDS } from "../workers/background";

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
  const [engine, task, hasStarted] = [useMemo(newEngine, []), useTask(), useSignal(false)];
  const solve = async (): Promise<void> => {
    const text = melt.opened.peek()?.text ?? "";
    [hasStarted.value, solved.value, oracleStep.value] = [true, [], 0];
    engine.onProgress = () => {};
    solved.value = await engine.call((api) => api.open(puzzle, text).then(() => api.solve()));
    engine.onProgress = (step) => {
      oracleStep.value = step;
    };
    const oracle = await engine.call((api) => api.askOracle(), LONG_PATIENCE_SECONDS);
    solved.value = [...solved.value, oracle];
    engine.end();
  };
  useSignalEffect(() => {
    [hasStarted.value, solved.value, oracleStep.value] = [false, [], 0];
    if (!melt.opened.value) return;
    const timer = setTimeout(() => task.run(solve), SETTLING_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      engine.end();
    };
  });

  const isStopped = hasStarted.value && !task.isBusy.value && solved.value.length < ROWS.length;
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
            const steps = oracleStep.value > 0 ? `${oracleStep.value} / ${summary.lastStep}` : "…";
            const waiting = isStopped ? t("page-solver-stopped") : steps;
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
      {task.trouble.value ? (
        <Trouble {...task.trouble.value} />
      ) : (
        (isStopped || (task.isBusy.value && oracleStep.value > 0)) && (
          <button type="button" onClick={() => (isStopped ? task.run(solve) : engine.end())}>
            {t(isStopped ? "page-run-again" : "page-stop")}
          </button>
        )
      )}
    </section>
  );
}
