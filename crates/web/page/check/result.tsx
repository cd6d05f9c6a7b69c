// Whatever there is to say beside the editor.

import type { JSX } from "preact";
import { Listing, Words } from "../parts/controls";
import { Trouble } from "../parts/trouble";
import { said, t } from "../texts";
import { Cases, SmallCases } from "./cases";
import { problemNumbered } from "./catalogue";
import { isBusy, status } from "./checking";
import type { Subject } from "./evidence";
import { Command, InstallSteps } from "./install";
import { LANGUAGES } from "./languages";
import { Progress, Welcome } from "./panels";
import { code, language, run, runExample } from "./program";
import { ReportPanel } from "./report";

function AboutTheProblem({ number }: { number: string }): JSX.Element | null {
  const problem = problemNumbered(number);
  if (!problem) return null;
  const { samples, mistakes } = problem;
  return (
    <>
      <details class="known">
        <summary>{t("page-known-mistakes", { count: mistakes.length })}</summary>
        {mistakes.map(([name, advice]) => (
          <p key={name}>
            <code>{name}</code> <Words text={said(advice)} />
          </p>
        ))}
      </details>
      <h2>{t("page-samples")}</h2>
      <Cases cases={samples.map(([input, answer]) => ({ input, answer, mistakes: [] }))} />
    </>
  );
}

function ForJava({ name }: Subject): JSX.Element {
  return (
    <>
      <h2>{t("page-no-java")}</h2>
      <p>{t("page-install")}</p>
      <InstallSteps subject={name} fileName="Main.java" />
      <p>{t("page-try-by-hand")}</p>
      <SmallCases key={name} subject={name} />
    </>
  );
}

export function Result({ subject }: { subject: Subject }): JSX.Element {
  const [now, { title, runtime, extensions }] = [status.value, LANGUAGES[language.value]];
  if (!runtime) return <ForJava {...subject} />;
  if (isBusy(now)) return <Progress busy={now} language={title} />;
  const command = <Command subject={subject.name} fileName={`main.${extensions[0]}`} />;
  switch (now.phase) {
    case "done":
      return (
        <ReportPanel
          {...now}
          subject={subject}
          isStale={now.code !== code.value}
          command={command}
        />
      );
    case "unsupported":
    case "failed":
      return (
        <>
          <h2 class="verdict">{t(`page-${now.phase}`)}</h2>
          <p>{t(`page-${now.phase}-why`)}</p>
          {now.phase === "failed" ? (
            <Trouble error={now.error} onRetry={run} />
          ) : (
            <Listing text={now.error.message} />
          )}
          {command}
        </>
      );
    default:
      return (
        <>
          {now.phase === "stopped" && <p class="notice">{t("page-stopped")}</p>}
          <Welcome onExample={subject.facts && runExample} />
          <AboutTheProblem number={subject.name} />
        </>
      );
  }
}
