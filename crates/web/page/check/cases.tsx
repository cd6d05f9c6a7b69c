// Inputs with their answers, to try by hand.

import type { JSX } from "preact";
import type { SmallCase } from "../../generated/engine";
import { newJudge } from "../engine/client";
import { CopyButton, Listing, Words } from "../parts/controls";
import { useFetched } from "../parts/fetched";
import { Trouble } from "../parts/trouble";
import { said, t } from "../texts";

export function Cases({ cases }: { cases: SmallCase[] }): JSX.Element {
  return (
    <ul class="telling">
      {cases.map(({ input, answer, mistakes }) => (
        <li key={input}>
          <Listing text={input} />
          <div>
            <p class="toolbar">
              <span>
                {t("page-expected")} <strong>{answer}</strong>
              </span>
              <CopyButton label={t("page-copy")} text={input} />
            </p>
            {mistakes.length > 0 && (
              <details>
                <summary>{t("page-if-it-differs")}</summary>
                {mistakes.map((mistake) => (
                  <p key={mistake.en}>
                    <Words text={said(mistake)} />
                  </p>
                ))}
              </details>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}

/** The small cases of a test set. Those that show a known mistake come first, and the rest are folded away. */
export function SmallCases({ subject }: { subject: string }): JSX.Element {
  const { answer, trouble } = useFetched(
    () => newJudge(subject),
    (api) => api.start(subject).then(() => api.smallCases(subject)),
  );
  if (trouble) return <Trouble {...trouble} />;
  if (!answer) return <p class="faint">{t("page-preparing")}</p>;
  const telling = answer.value.filter(({ mistakes }) => mistakes.length > 0);
  const others = answer.value.filter(({ mistakes }) => mistakes.length === 0);
  return (
    <>
      <Cases cases={telling} />
      <details class="more-cases" open={telling.length === 0}>
        <summary>{t("page-more-cases", { count: others.length })}</summary>
        <Cases cases={others} />
      </details>
    </>
  );
}
