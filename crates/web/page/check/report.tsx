// The judge's report: the verdict, the cause, and then the evidence.

import type { JSX } from "preact";
import type { Finding, Report } from "../../generated/engine";
import { Listing, Words } from "../parts/controls";
import { said, t } from "../texts";
import { Evidence, type Subject } from "./evidence";

interface ReportProps {
  report: Report;
  subject: Subject;
  /** As it was when it was checked. */
  code: string;
  isStale: boolean;
  command: JSX.Element;
}

/** The lines of the program that a report points at. */
export function markedLines({ doubt, findings, errorLine }: Report): number[] {
  const lines = [errorLine, ...findings.map(({ line }) => line), doubt?.line];
  return lines.flatMap((line) => line ?? []);
}

/** With a doubt, the heading says what this browser found, and claims no more. */
function Heading({ verdict, verdictInWords, doubt, passedUpTo, cases }: Report): JSX.Element {
  const isPass = verdict === "accepted";
  const result = isPass ? t("page-nothing-found") : said(verdictInWords);
  let words = doubt ? t("page-here", { result }) : result;
  if (passedUpTo) words = t("page-passed-up-to", { size: passedUpTo });
  const sureTone = isPass ? "good" : "bad";
  return (
    <h2 class={`verdict ${doubt ? "" : sureTone}`} data-verdict={doubt ? "not-judged" : verdict}>
      {words} {cases && <small>{said(cases)}</small>}
    </h2>
  );
}

export function ReportPanel({ report, subject, code, isStale, command }: ReportProps): JSX.Element {
  const { doubt, mistake, findings, failure, stderr, notes } = report;
  const words = ({ text, line }: Finding): JSX.Element => (
    <>
      <p>
        <Words text={said(text)} />
      </p>
      {line && (
        <Listing
          text={`${t("page-line", { line: String(line) })}: ${code.split("\n")[line - 1]?.trim()}`}
          longest={200}
        />
      )}
    </>
  );
  return (
    <>
      {isStale && <p class="notice">{t("page-stale")}</p>}
      <Heading {...report} />
      {doubt && (
        <div class="finding doubt" data-reason={doubt.kind}>
          {words(doubt)}
        </div>
      )}
      {mistake && (
        <div class="finding">
          <h3>
            {t("page-mistake")} <code>{mistake[0]}</code>
          </h3>
          <p>
            <Words text={said(mistake[1])} />
          </p>
        </div>
      )}
      {findings.map((finding) => (
        <div class="finding" key={finding.text.en}>
          <h3>
            {t("page-finding")} <code>{finding.kind}</code>
          </h3>
          {words(finding)}
        </div>
      ))}
      {failure && <Evidence key={failure.input} failure={failure} subject={subject} />}
      {stderr && (
        <details class="stderr" open={!failure || findings.length === 0}>
          <summary>{t(failure ? "page-stderr" : "page-compiler-says")}</summary>
          <Listing text={stderr} />
        </details>
      )}
      {notes.length > 0 && (
        <ul class="notes">
          {notes.map((note) => (
            <li key={note.en}>
              <Words text={said(note)} />
            </li>
          ))}
        </ul>
      )}
      {(doubt || notes.length > 0) && command}
    </>
  );
}
