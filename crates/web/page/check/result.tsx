// Whatever there is to say beside the editor.

import type { JSX } from "preact";
import { Listing } from "../parts/controls";
import { Trouble } from "../parts/trouble";
import { t } from "../texts";
import { catalogue } from "./catalogue";
import { isBusy, status } from "./checking";
import type { Subject } from "./evidence";
import { Command, InstallSteps } from "./install";
import { LANGUAGES } from "./languages";
import { Inputs, Progress, Welcome } from "./panels";
import { code, language, run, runExample } from "./program";
import { ReportPanel } from "./report";

function Samples({ number }: { number: string }): JSX.Element | null {
  const samples = catalogue.value.problems?.find((it) => `${it.number}` === number)?.samples;
  if (!samples) return null;
  return (
    <>
      <h2>{t("page-samples")}</h2>
      <Inputs inputs={samples.map(([input, answer]) => ({ input, answer, mistakes: [] }))} />
    </>
  );
}

function ForJava({ name, facts }: Subject): JSX.Element {
  return (
    <>
      <h2>{t("page-no-java")}</h2>
      <p>{t("page-install")}</p>
      <InstallSteps subject={name} fileName="Main.java" />
      {facts && <p>{t("page-try-by-hand")}</p>}
      {facts ? <Inputs inputs={facts.telling} /> : <Samples number={name} />}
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
          <Samples number={subject.name} />
        </>
      );
  }
}
