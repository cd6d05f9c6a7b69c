// What stands beside the editor when there is no report.

import type { JSX } from "preact";
import type { PuzzleFacts } from "../../generated/meltgrid_web";
import { CopyButton } from "../parts/controls";
import { number, said, t } from "../texts";
import type { Busy } from "./checking";

export function Welcome({
  wasStopped,
  onExample,
}: {
  wasStopped: boolean;
  onExample(): void;
}): JSX.Element {
  return (
    <div class="welcome">
      {wasStopped && <p class="notice">{t("page-stopped")}</p>}
      <h2>{t("page-welcome")}</h2>
      <ol>
        {["paste", "search", "explain"].map((step) => (
          <li key={step}>{t(`page-welcome-${step}`)}</li>
        ))}
      </ol>
      <button type="button" class="primary" onClick={onExample}>
        {t("page-try-example")}
      </button>
      <p class="faint">{t("page-private")}</p>
    </div>
  );
}

export function Progress({ busy, language }: { busy: Busy; language: string }): JSX.Element {
  const isCounted = busy.phase === "loading" && busy.bytes < busy.total;
  const megabytes = (bytes: number): string => number(bytes / 1e6);
  const words =
    busy.phase === "judging" && busy.text ? said(busy.text) : t(`page-${busy.phase}`, { language });
  return (
    <div class="progress">
      <p>{words}</p>
      {isCounted ? (
        <progress key="counted" aria-label={words} value={busy.bytes} max={busy.total} />
      ) : (
        <progress aria-label={words} />
      )}
      <p class="faint">{isCounted && `${megabytes(busy.bytes)} / ${megabytes(busy.total)} MB`}</p>
    </div>
  );
}

export function Command({ puzzle, fileName }: { puzzle: string; fileName: string }): JSX.Element {
  return (
    <p class="faint">
      {t("page-command")} <code>{`meltgrid stress ${puzzle} ${fileName}`}</code>
    </p>
  );
}

export function TellingInputs({ facts }: { facts: PuzzleFacts }): JSX.Element {
  return (
    <>
      <h2>{t("page-no-java")}</h2>
      <Command puzzle={facts.name} fileName="Main.java" />
      <p>{t("page-try-by-hand")}</p>
      <ul class="telling">
        {facts.telling.map(({ input, answer, mistakes }) => (
          <li key={input}>
            <pre>{input}</pre>
            <div>
              <p class="toolbar">
                <span>
                  {t("label-expected")} <strong>{answer}</strong>
                </span>
                <CopyButton label={t("page-copy")} text={input} />
              </p>
              <details>
                <summary>{t("page-if-it-differs")}</summary>
                {mistakes.map((mistake) => (
                  <p key={mistake.en}>{said(mistake)}</p>
                ))}
              </details>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
