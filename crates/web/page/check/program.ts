// The program in the editor, and what can be done with it.

import { computed, signal } from "@preact/signals";
import { puzzle, subject } from "../place";
import { stored } from "../stored";
import { programs } from "../work/code";
import type { Draft } from "../work/drafts";
import { check, isBusy, status, stop } from "./checking";
import { example, LANGUAGE_NAMES, LANGUAGES, type LanguageName } from "./languages";

/** The language of an editor that holds no draft yet. */
const usualLanguage = stored<LanguageName>("language", "python", LANGUAGE_NAMES);

export const code = computed(() => programs.shown.value?.text ?? "");
/**
 * A language that was chosen while a draft was shown. The draft takes it only once it is edited or run,
 * since the choice may be meant for the program that is about to be pasted over it.
 */
const chosen = signal<{ name: LanguageName; draft?: string } | undefined>(undefined);

export const language = computed(() => {
  const draft = programs.shown.value;
  if (chosen.value && chosen.value.draft === draft?.id) return chosen.value.name;
  return LANGUAGE_NAMES.find((name) => name === draft?.language) ?? usualLanguage.value;
});

// A report is about one puzzle and one language.
for (const choice of [subject, language]) choice.subscribe(() => stop("idle"));

export function setLanguage(name: LanguageName): void {
  usualLanguage.value = name;
  chosen.value = { name, draft: programs.shown.value?.id };
}

export function type(text: string, isNew: boolean): void {
  if (isNew) programs.start({ text, language: language.value, isSample: false });
  else programs.edit({ text, language: language.value });
}

export function replace(name: LanguageName, text: string): void {
  stop("idle");
  programs.start({ text, language: name, isSample: false });
}

export function reopen(draft: Draft): void {
  stop("idle");
  chosen.value = undefined;
  programs.reopen(draft);
}

/** A second press while the check is under way, as in a double click, changes nothing. */
export function run(): void {
  if (!code.value.trim() || isBusy(status.value)) return;
  programs.edit({ language: language.value });
  check(subject.value, LANGUAGES[language.value], code.value);
}

export function runExample(): void {
  const [name, text] = example(puzzle.value, language.value);
  const shown = programs.shown.value;
  const own = shown?.text.trim() ? shown : undefined;
  const replaced = shown?.example ? shown.example.replaced : own;
  stop("idle");
  programs.start({ text, language: name, isSample: true, example: { replaced } });
  run();
}
