// What stands beside the editor when there is no report.

import type { JSX } from "preact";
import { number, said, t } from "../texts";
import type { Busy } from "./checking";

/** Only the built-in puzzles have an example. */
export function Welcome({ onExample }: { onExample?(): void }): JSX.Element {
  return (
    <div class="welcome">
      <h2>{t("page-welcome")}</h2>
      <ol>
        {["paste", "search", "explain"].map((step) => (
          <li key={step}>{t(`page-welcome-${step}`)}</li>
        ))}
      </ol>
      {onExample && (
        <button type="button" class="primary" onClick={onExample}>
          {t("page-try-example")}
        </button>
      )}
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
