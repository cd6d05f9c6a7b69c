// "Check my program": the editor, and beside it the result.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Earlier } from "../parts/earlier";
import { Editor } from "../parts/editor";
import { OpenButton, useOpening } from "../parts/files";
import { t } from "../texts";
import { programs } from "../work/code";
import { isBusy, status, stop } from "./checking";
import type { Subject } from "./evidence";
import {
  LANGUAGE_NAMES,
  LANGUAGES,
  type LanguageName,
  languageOf,
  likelierLanguage,
} from "./languages";
import { code, language, reopen, replace, run, runExample, setLanguage, type } from "./program";
import { markedLines } from "./report";
import { Result } from "./result";

const LARGEST_SOURCE_MB = 1;

function Toolbar({
  hasExample,
  onFile,
}: {
  hasExample: boolean;
  onFile(file: File): void;
}): JSX.Element {
  const isRunning = isBusy(status.value);
  const replaced = programs.shown.value?.example?.replaced;
  return (
    <div class="toolbar">
      <select
        aria-label={t("page-language")}
        value={language.value}
        onChange={(event) => setLanguage(event.currentTarget.value as LanguageName)}
      >
        {LANGUAGE_NAMES.map((name) => (
          <option key={name} value={name}>
            {LANGUAGES[name].title}
          </option>
        ))}
      </select>
      <OpenButton onFile={onFile} />
      {hasExample && (
        <button type="button" onClick={runExample}>
          {t("page-example")}
        </button>
      )}
      {replaced && (
        <button type="button" onClick={() => reopen(replaced)}>
          {t("page-restore")}
        </button>
      )}
      <span class="toolbar last">
        <button
          type="button"
          aria-disabled={!isRunning}
          onClick={() => isRunning && stop("stopped")}
        >
          {t("page-stop")}
        </button>
        <button
          type="button"
          class="primary"
          title="Ctrl+Enter"
          aria-disabled={isRunning || !LANGUAGES[language.value].runtime || !code.value.trim()}
          onClick={run}
        >
          {t("page-run")}
        </button>
      </span>
    </div>
  );
}

export function CheckView({ subject }: { subject: Subject }): JSX.Element {
  const [open, unopened] = useOpening(LARGEST_SOURCE_MB, (text, fileName) =>
    replace(languageOf(fileName) ?? language.value, text),
  );
  const result = useRef<HTMLElement>(null);
  const [now, likelier] = [status.value, likelierLanguage(code.value, language.value)];

  useEffect(() => {
    if (now.phase === "idle" || now.phase === "stopped") return;
    // On a phone the result lies below the editor.
    const top = result.current?.getBoundingClientRect().top ?? 0;
    if (top > innerHeight / 2)
      result.current?.scrollIntoView({ block: isBusy(now) ? "nearest" : "start" });
  }, [now.phase]);

  return (
    <div class="columns">
      {subject.facts && !code.value && (
        <button type="button" class="primary first-step" onClick={runExample}>
          {t("page-try-example")}
        </button>
      )}
      <section class="card source">
        <Toolbar hasExample={subject.facts !== undefined} onFile={open} />
        {unopened}
        {likelier && (
          <p class="notice toolbar" role="status">
            {t("page-looks-like", { language: LANGUAGES[likelier].title })}
            <button type="button" onClick={() => setLanguage(likelier)}>
              {t("page-switch-to", { language: LANGUAGES[likelier].title })}
            </button>
          </p>
        )}
        <Editor
          label={t("page-code")}
          hint={t("page-code-hint")}
          text={code.value}
          isReplacedBy={() => programs.shown.value?.isSample ?? false}
          syntax={LANGUAGES[language.value].syntax}
          marked={now.phase === "done" && now.code === code.value ? markedLines(now.report) : []}
          onChange={type}
          onFile={open}
          onRun={run}
        />
        <Earlier title="page-earlier-code" drafts={programs} onOpen={reopen} />
      </section>
      <section
        class="card result"
        ref={result}
        data-phase={now.phase}
        aria-label={t("page-result")}
        aria-live="polite"
        aria-busy={isBusy(now)}
      >
        <Result subject={subject} />
      </section>
    </div>
  );
}
