// "Check my program": the editor, and beside it whatever there is to say.

import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { PuzzleFacts } from "../../generated/meltgrid_web";
import { OpenButton, readFile } from "../parts/controls";
import { Editor } from "../parts/editor";
import { puzzle } from "../place";
import { stored } from "../stored";
import { t } from "../texts";
import { check, isBusy, status, stop } from "./checking";
import { example, LANGUAGE_NAMES, LANGUAGES, type LanguageName, languageOf } from "./languages";
import { Command, Progress, TellingInputs, Welcome } from "./panels";
import { ReportPanel } from "./report";

const LARGEST_SOURCE_MB = 1;

const language = stored<LanguageName>("language", "python", LANGUAGE_NAMES);
const code = stored<string>("code", "");
/** The user's own code, while an example or a file stands in its place. */
const replaced = stored<string>("replaced-code", "");
const replacedLanguage = stored<LanguageName>("replaced-language", "python", LANGUAGE_NAMES);
const replacement = stored<string>("replacement", "");

// A report is about one puzzle and one language.
for (const choice of [puzzle, language]) choice.subscribe(() => stop("idle"));

function replaceCode(name: LanguageName, text: string): void {
  if (code.value.trim() && code.value !== replacement.value) {
    replaced.value = code.value;
    replacedLanguage.value = language.value;
  }
  stop("idle");
  language.value = name;
  code.value = replacement.value = text;
}

function restoreCode(): void {
  const own = replaced.value;
  replaced.value = "";
  replaceCode(replacedLanguage.value, own);
  replacement.value = "";
}

function run(): void {
  if (code.value.trim()) check(puzzle.value, LANGUAGES[language.value], code.value);
}

function runExample(): void {
  replaceCode(...example(puzzle.value, language.value));
  run();
}

function Result({ facts }: { facts: PuzzleFacts }): JSX.Element {
  const [now, { title, runtime, extensions }] = [status.value, LANGUAGES[language.value]];
  if (!runtime) return <TellingInputs facts={facts} />;
  if (isBusy(now)) return <Progress busy={now} language={title} />;
  const command = <Command puzzle={facts.name} fileName={`main.${extensions[0]}`} />;
  switch (now.phase) {
    case "done":
      return (
        <ReportPanel
          report={now.report}
          facts={facts}
          code={now.code}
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
          <pre>{now.what}</pre>
          {command}
        </>
      );
    default:
      return <Welcome wasStopped={now.phase === "stopped"} onExample={runExample} />;
  }
}

export function CheckView({ facts }: { facts: PuzzleFacts }): JSX.Element {
  const refusedFile = useSignal("");
  const result = useRef<HTMLElement>(null);
  const [now, { syntax, runtime }] = [status.value, LANGUAGES[language.value]];
  const findings = now.phase === "done" && now.code === code.value ? now.report.findings : [];

  const open = async (file: File): Promise<void> => {
    const text = await readFile(file, LARGEST_SOURCE_MB);
    refusedFile.value = text === undefined ? file.name : "";
    if (text !== undefined)
      replaceCode(languageOf(file.name) ?? language.value, text.replace(/\r\n?/g, "\n"));
  };
  // On a phone the result lies below the editor.
  useSignalEffect(() => {
    const top = result.current?.getBoundingClientRect().top ?? 0;
    if (status.value.phase === "done" && top > innerHeight / 2) result.current?.scrollIntoView();
  });

  return (
    <div class="columns">
      <section class="card source">
        <div class="toolbar">
          <select
            aria-label={t("page-language")}
            value={language.value}
            onChange={(event) => {
              language.value = event.currentTarget.value as LanguageName;
            }}
          >
            {LANGUAGE_NAMES.map((name) => (
              <option key={name} value={name}>
                {LANGUAGES[name].title}
              </option>
            ))}
          </select>
          <OpenButton onFile={open} />
          <button type="button" onClick={runExample}>
            {t("page-example")}
          </button>
          {replaced.value && (
            <button type="button" onClick={restoreCode}>
              {t("page-restore")}
            </button>
          )}
          <button
            type="button"
            class="primary last"
            title="Ctrl+Enter"
            disabled={!isBusy(now) && (!runtime || !code.value.trim())}
            onClick={isBusy(now) ? () => stop("stopped") : run}
          >
            {t(isBusy(now) ? "page-stop" : "page-run")}
          </button>
        </div>
        {refusedFile.value && (
          <p class="notice bad" role="alert">
            {t("page-bad-file", { name: refusedFile.value, limit: LARGEST_SOURCE_MB })}
          </p>
        )}
        <Editor
          label={t("page-code")}
          hint={t("page-code-hint")}
          text={code.value}
          syntax={syntax}
          marked={findings.flatMap(({ line }) => line ?? [])}
          onChange={(text) => {
            code.value = text;
          }}
          onFile={open}
          onRun={run}
        />
      </section>
      <section
        class="card result"
        ref={result}
        data-phase={now.phase}
        aria-live="polite"
        aria-busy={isBusy(now)}
      >
        <Result facts={facts} />
      </section>
    </div>
  );
}
