// Keeps what the user has typed or painted, so that no other text and no other tab can overwrite it.
//
// Each draft has a key of its own in `localStorage`. Replacing the whole text starts a new draft. A tab
// overwrites a draft only if it holds what this tab wrote there last, and otherwise saves its own under
// a new key. `sessionStorage`, which each tab has to itself, holds the draft that the tab shows.

import { computed, signal } from "@preact/signals";

export interface Draft {
  id: string;
  text: string;
  language?: string;
  /** An example or a generated grid that is not yet edited. Only its tab remembers it. */
  isSample: boolean;
  time: number;
}

/** A browser stores about 5 MB for a site, which one large grid would take from all the rest. */
const LONGEST_KEPT = 250_000;

function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/** Storage may be refused or full, or may hold something that is no draft. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function read(storage: () => Storage, key: string): Draft | undefined {
  const draft = attempt(() => JSON.parse(storage().getItem(key) ?? ""));
  return typeof draft?.text === "string" ? draft : undefined;
}

export class Drafts {
  readonly shown = signal<Draft | undefined>(undefined);
  /** The drafts that could not be stored, and so last only as long as the page. */
  readonly unsaved = signal<Draft[]>([]);
  readonly #stored = signal<Draft[]>([]);
  /** All but the one that is shown, the newest first. */
  readonly earlier = computed(() => {
    const shown = this.shown.value;
    const others = [...this.unsaved.value, ...this.#stored.value].filter(
      ({ id }) => id !== shown?.id,
    );
    const newestFirst = others.sort((a, b) => b.time - a.time);
    const isFirstOfItsText = ({ text }: Draft, at: number): boolean =>
      text !== shown?.text && newestFirst.findIndex((other) => other.text === text) === at;
    return newestFirst.filter(isFirstOfItsText);
  });
  readonly #prefix: string;
  readonly #written = new Map<string, string>();

  constructor(topic: string) {
    this.#prefix = `meltgrid.draft.${topic}.`;
    this.#list();
    const own = read(() => sessionStorage, this.#prefix);
    const first = own ?? this.earlier.value[0];
    if (first) this.show(first);
    addEventListener("storage", () => this.#list());
    addEventListener(
      "beforeunload",
      (event) => this.unsaved.value.length > 0 && event.preventDefault(),
    );
  }

  /** Begins a new draft, and keeps the one that was shown. */
  start(text: string, isSample: boolean, language = this.shown.value?.language): void {
    this.show({ id: newId(), text, language, isSample, time: Date.now() });
  }

  edit(changes: { text: string } | { language: string }): void {
    const before = this.shown.value ?? { id: newId(), text: "", isSample: false };
    const isSample = before.isSample && !("text" in changes);
    this.show({ ...before, ...changes, isSample, time: Date.now() });
  }

  show(wanted: Draft): void {
    const stored = read(() => localStorage, this.#prefix + wanted.id);
    const isAnothers = stored && ![wanted.text, this.#written.get(wanted.id)].includes(stored.text);
    const draft = isAnothers ? { ...wanted, id: newId() } : wanted;
    const json = JSON.stringify(draft);
    attempt(() => {
      // If the new one does not fit, a reload must not bring back the old.
      sessionStorage.removeItem(this.#prefix);
      sessionStorage.setItem(this.#prefix, json);
    });
    if (!draft.isSample && json !== JSON.stringify(stored)) this.#save(draft, json);
    // There may be room by now for those that had none.
    for (const other of this.unsaved.value) this.#save(other, JSON.stringify(other));
    this.shown.value = draft;
  }

  remove({ text }: Draft): void {
    this.unsaved.value = this.unsaved.value.filter((draft) => draft.text !== text);
    for (const { id } of this.#stored.value.filter((draft) => draft.text === text)) {
      attempt(() => localStorage.removeItem(this.#prefix + id));
    }
    this.#list();
    if (this.shown.value) this.show(this.shown.value);
  }

  #save(draft: Draft, json: string): void {
    const isSaved = attempt(() => {
      if (draft.text.length > LONGEST_KEPT) return false;
      if (draft.text.trim()) localStorage.setItem(this.#prefix + draft.id, json);
      else localStorage.removeItem(this.#prefix + draft.id);
      this.#written.set(draft.id, draft.text);
      return true;
    });
    const others = this.unsaved.value.filter(({ id }) => id !== draft.id);
    this.unsaved.value = isSaved || !draft.text.trim() ? others : [...others, draft];
    this.#list();
  }

  #list(): void {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const own = keys.filter((key) => key.startsWith(this.#prefix));
    this.#stored.value = own.flatMap((key) => read(() => localStorage, key) ?? []);
  }
}
