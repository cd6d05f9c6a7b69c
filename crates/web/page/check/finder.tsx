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
}

/** Korean titles are spelt with and without their spaces, and a Mac may send each syllable in parts. */
function plain(text: string): string {
  return text.normalize().toLowerCase().replace(/\s/g, "");
}

/** Every word of the query must occur. An entry that the query names in full comes first. */
function matching(entries: Entry[], query: string): Entry[] {
  const number = /\d{4,}/.exec(query)?.[0];
  const words = number ? [number] : query.split(/\s+/).map(plain);
  const namesOf = ({ number, title }: Entry): string[] => [
    `${number}`,
    plain(title.en),
    plain(title.ko),
  ];
  const isExact = (entry: Entry): number => Number(namesOf(entry).includes(words.join("")));
  return entries
    .filter((entry) => words.every((word) => namesOf(entry).some((name) => name.includes(word))))
    .sort((a, b) => isExact(b) - isExact(a) || a.number - b.number);
}

export function Finder({ puzzles }: { puzzles: PuzzleFacts[] }): JSX.Element {
  const [query, isOpen, input] = [useSignal(""), useSignal(false), useRef<HTMLInputElement>(null)];
  const { problems, error } = catalogue.value;
  const found = (): Entry[] => {
    const builtIn = puzzles.map(({ name, number }) => ({
      name,
      number,
      title: inBothLanguages(`page-puzzle-${name}`),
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
  const pickFirst = async (event: Event): Promise<void> => {
    event.preventDefault();
    const isAsked = query.value.trim() !== "";
    isOpen.value = true;
    await wantCatalogue();
    const [first] = found();
    if (isAsked && first && catalogue.value.problems) pick(first);
  };
  return (
    <form
      class="finder"
      onSubmit={pickFirst}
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
          {found().map((entry) => (
            <li key={entry.name}>
              <button type="button" onClick={() => pick(entry)}>
                <small>{entry.number}</small> {said(entry.title)}
              </button>
            </li>
          ))}
          {(!problems || found().length === 0) && (
            <li class="faint">{t(problems ? "page-none-found" : "page-loading-catalogue")}</li>
          )}
        </ul>
      )}
    </form>
  );
}
