// The program in the editor, and what can be done with it.

import { computed } from "@preact/signals";
import { puzzle, subject } from "../place";
import { stored } from "../stored";
import { programs } from "../work/code";
import { check, isBusy, status, stop } from "./checking";
import { example, LANGUAGE_NAMES, LANGUAGES, type LanguageName } from "./languages";

/** The language of an editor that holds no draft yet. */
const usualLanguage = stored<LanguageName>("language", "python", LANGUAGE_NAMES);

export const code = computed(() => programs.shown.value?.text ?? "");
export const language = computed(
  () =>
    LANGUAGE_NAMES.find((name) => name === programs.shown.value?.language) ?? usualLanguage.value,
);

// A report is about one puzzle and one language.
for (const choice of [subject, language]) choice.subscribe(() => stop("idle"));

export function setLanguage(name: LanguageName): void {
  usualLanguage.value = name;
  programs.edit({ language: name });
}

export function type(text: string, isNew: boolean): void {
  if (isNew || !programs.shown.value) programs.start(text, false, language.value);
  else programs.edit({ text });
}

export function replace(name: LanguageName, text: string, isSample: boolean): void {
  stop("idle");
  programs.start(text, isSample, name);
}

/** A second press while the check is under way, as in a double click, changes nothing. */
export function run(): void {
  if (code.value.trim() && !isBusy(status.value))
    check(subject.value, LANGUAGES[language.value], code.value);
}

export function runExample(): void {
  replace(...example(puzzle.value, language.value), true);
  run();
}
