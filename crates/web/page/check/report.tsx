// The judge's report: the verdict, the cause, and then the evidence.

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Failure, PuzzleFacts, Report } from "../../generated/meltgrid_web";
import { Board } from "../parts/board";
import { CopyButton, DownloadButton } from "../parts/controls";
import { Melt } from "../parts/melt";
import { Legend, Player } from "../parts/player";
import { setGrid, view } from "../place";
import { said, t } from "../texts";

const LONGEST_SHOWN_INPUT = 4000;

interface ReportProps {
  report: Report;
  facts: PuzzleFacts;
  /** As it was when it was checked. */
  code: string;
  isStale: boolean;
  command: JSX.Element;
}

export function ReportPanel({ report, facts, code, isStale, command }: ReportProps): JSX.Element {
  const { verdict, cases, mistake, findings, failure, stderr, notes } = report;
  const isPass = verdict === "accepted";
  return (
    <>
      {isStale && <p class="notice">{t("page-stale")}</p>}
      <h2 class={`verdict ${isPass ? "good" : "bad"}`} data-verdict={verdict}>
        {t(isPass ? "page-nothing-found" : verdict)} {cases && <small>{said(cases)}</small>}
      </h2>
      {mistake && (
        <div class="finding">
          <h3>
            {t("label-mistake")} <code>{mistake[0]}</code>
          </h3>
          <p>{said(mistake[1])}</p>
        </div>
      )}
      {findings.map(({ kind, line, text }) => (
        <div class="finding" key={text.en}>
          <h3>
            {t("label-finding")} <code>{kind}</code>
          </h3>
          <p>{said(text)}</p>
          {line && (
            <pre>
              <b>{t("page-line", { line: String(line) })}</b>{" "}
              {code.split("\n")[line - 1]?.trim().slice(0, 200)}
            </pre>
          )}
        </div>
      ))}
      {failure && <Evidence key={failure.input} failure={failure} facts={facts} />}
      {stderr && (
        <details open={!failure || findings.length === 0}>
          <summary>{t(failure ? "label-stderr" : "page-compiler-says")}</summary>
          <pre class="stderr">{stderr}</pre>
        </details>
      )}
      {notes.length > 0 && (
        <>
          <ul class="notes">
            {notes.map((note) => (
              <li key={note.en}>{said(note)}</li>
            ))}
          </ul>
          {command}
        </>
      )}
    </>
  );
}

function Evidence({ failure, facts }: { failure: Failure; facts: PuzzleFacts }): JSX.Element {
  const { heading, input, expected, got } = failure;
  const melt = useMemo(() => new Melt(facts.name, false), []);
  useEffect(() => {
    melt.open(input).then(() => {
      melt.step.value = melt.opened.value?.summary.lastStep ?? 0;
    });
    return () => melt.end();
  }, []);
  const picture = melt.shown.value?.picture;
  const explore = (): void => {
    setGrid(input);
    view.value = "explore";
  };
  return (
    <>
      <p>{said(heading)}</p>
      <div class="evidence">
        <pre class="input">
          {input.length > LONGEST_SHOWN_INPUT ? `${input.slice(0, LONGEST_SHOWN_INPUT)}…` : input}
        </pre>
        <dl>
          <dt>{t("label-expected")}</dt>
          <dd class="good">{expected}</dd>
          <dt>{t("label-got")}</dt>
          <dd class="bad">{said(got)}</dd>
        </dl>
      </div>
      <div class="toolbar">
        <CopyButton label={t("page-copy-input")} text={input} />
        <DownloadButton
          label={t("page-save-input")}
          fileName={`${facts.name}.in`}
          make={async () => new TextEncoder().encode(input)}
        />
        <button type="button" onClick={explore}>
          {t("page-explore-it")}
        </button>
      </div>
      {picture && (
        <figure class="small">
          <Board {...picture} />
          <Player melt={melt} />
          <Legend facts={facts} />
        </figure>
      )}
    </>
  );
}
