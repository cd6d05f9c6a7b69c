// Finds a problem by its number or by its title in either language.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { PuzzleFacts, Text } from "../../generated/engine";
import { Trouble } from "../parts/trouble";
import { choose, problem } from "../place";
import { inBothLanguages, said, t } from "../texts";
import { catalogue, wantCatalogue } from "./catalogue";

interface Entry {
  /** What `choose` takes. */
  name: string;
  number: number;
  title: Text;
  rules: Text;
}

/** Korean titles are spelt with and without their spaces, and a Mac may send each syllable in parts. */
function plain(text: string): string {
  return text.normalize().toLowerCase().replace(/\s/g, "");
}

function namesOf({ number, title }: Entry): string[] {
  return [`${number}`, plain(title.en), plain(title.ko)];
}

function wordsOf(query: string): string[] {
  const number = /\d{4,}/.exec(query)?.[0];
  return number ? [number] : query.split(/\s+/).map(plain);
}

function isNamedInFull(entry: Entry, query: string): boolean {
  return namesOf(entry).includes(wordsOf(query).join(""));
}

/** Every word of the query must occur. An entry that the query names in full comes first. */
function matching(entries: Entry[], query: string): Entry[] {
  const rank = (entry: Entry): number => Number(isNamedInFull(entry, query));
  const has = (entry: Entry, word: string): boolean =>
    namesOf(entry).some((name) => name.includes(word));
  return entries
    .filter((entry) => wordsOf(query).every((word) => has(entry, word)))
    .sort((a, b) => rank(b) - rank(a) || a.number - b.number);
}

export function Finder({ puzzles }: { puzzles: PuzzleFacts[] }): JSX.Element {
  const [query, isOpen, input] = [useSignal(""), useSignal(false), useRef<HTMLInputElement>(null)];
  const { problems, error } = catalogue.value;
  const found = (): Entry[] => {
    const builtIn = puzzles.map(({ name, number }) => ({
      name,
      number,
      title: inBothLanguages(`page-puzzle-${name}`),
      rules: inBothLanguages(`page-goal-${name}`),
    }));
    const others = catalogue.value.problems?.map((it) => ({ ...it, name: `${it.number}` })) ?? [];
    return matching([...builtIn, ...others], query.value);
  };
  const open = (): void => {
    isOpen.value = true;
    wantCatalogue();
  };
  const pick = ({ name }: Entry): void => {
    choose(name);
    [query.value, isOpen.value] = ["", false];
    input.current?.focus();
  };
  // Where the query fits several alike, the list stays open for the user to choose.
  const pickTheOnly = async (event: Event): Promise<void> => {
    event.preventDefault();
    isOpen.value = true;
    await wantCatalogue();
    const named = found().filter((entry) => isNamedInFull(entry, query.value));
    const [only, another] = named.length > 0 ? named : found();
    if (only && !another && catalogue.value.problems) pick(only);
  };
  const entries = isOpen.value ? found() : [];
  const sharesItsTitle = (entry: Entry): boolean =>
    entries.some((other) => other !== entry && said(other.title) === said(entry.title));
  return (
    <form
      class="finder"
      onSubmit={pickTheOnly}
      onKeyDown={({ key }) => {
        if (key === "Escape") isOpen.value = false;
      }}
    >
      <div class="toolbar">
        <input
          ref={input}
          type="search"
          aria-label={t("page-find")}
          placeholder={t("page-find")}
          value={query.value}
          onInput={(event) => {
            query.value = event.currentTarget.value;
            open();
          }}
        />
        <button
          type="button"
          aria-expanded={isOpen.value}
          onClick={() => {
            if (isOpen.value) isOpen.value = false;
            else open();
          }}
        >
          {t("page-list")}
        </button>
      </div>
      {error && (isOpen.value || problem.value) && (
        <Trouble error={error} onRetry={wantCatalogue} />
      )}
      {isOpen.value && !error && (
        <ul class="found" aria-live="polite">
          {entries.map((entry) => (
            <li key={entry.name}>
              <button type="button" onClick={() => pick(entry)}>
                <small>{entry.number}</small>{" "}
                <span>
                  {said(entry.title)}
                  {sharesItsTitle(entry) && <small> {said(entry.rules)}</small>}
                </span>
              </button>
            </li>
          ))}
          {(!problems || entries.length === 0) && (
            <li class="faint">{t(problems ? "page-none-found" : "page-loading-catalogue")}</li>
          )}
        </ul>
      )}
    </form>
  );
}
