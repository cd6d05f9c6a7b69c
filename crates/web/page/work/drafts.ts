// Keeps the user's programs and grids, so that no other text and no other tab can overwrite one.
//
// Each draft has a key of its own in `localStorage`. Replacing the whole text starts a new draft. A tab
// overwrites a draft only if it holds what this tab wrote there last, and otherwise saves its own under
// a new key. `sessionStorage`, which each tab has to itself, holds the draft that the tab shows.

import { computed, signal } from "@preact/signals";

export interface Draft {
  id: string;
  text: string;
  language?: string;
  /** It came as a whole, as from Generate or from a link. So its first edit begins a new draft. */
  isSample: boolean;
  /** What `generate` made the text from. Only this is stored, so a grid of any size is kept. */
  recipe?: Recipe;
  /** A program that the Example button brings back at any time, and which is therefore not stored. */
  example?: { replaced?: Draft };
  /** When it was last changed or chosen. A new tab shows the latest. */
  time: number;
}

export type Recipe = [family: string, rows: number, cols: number, seed: number];
export type Contents = Omit<Draft, "id" | "time">;

/** A browser stores about 5 MB for a site, which one large grid would take from all the rest. */
const LONGEST_KEPT = 250_000;

function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/** What two drafts share if one is a copy of the other. */
function essence({ text, recipe }: Draft): string {
  return recipe?.join(" ") ?? text;
}

function asJson(draft: Draft): string {
  return JSON.stringify(draft.recipe ? { ...draft, text: "" } : draft);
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
  readonly #unsaved = signal<Draft[]>([]);
  readonly #stored = signal<Draft[]>([]);
  /** All but the one that is shown, the newest first. */
  readonly earlier = computed(() => {
    const shown = this.shown.value;
    const all = [...this.#unsaved.value, ...this.#stored.value];
    const others = all.filter(({ id }) => id !== shown?.id).sort((a, b) => b.time - a.time);
    const essences = others.map(essence);
    const isNew = (draft: Draft, at: number): boolean =>
      essences.indexOf(essence(draft)) === at && (!shown || essence(draft) !== essence(shown));
    return others.filter(isNew);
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
      (event) => this.#unsaved.value.length > 0 && event.preventDefault(),
    );
  }

  isUnsaved(draft: Draft | undefined): boolean {
    return this.#unsaved.value.some(({ id }) => id === draft?.id);
  }

  /** Begins a new draft, and keeps the one that was shown. */
  start(contents: Contents): void {
    this.#keepTheShown();
    const draft = { ...contents, id: newId(), time: Date.now() };
    // A link that is opened again and again must not fill the storage.
    const isTheSame = (other: Draft): boolean =>
      draft.isSample && other.isSample && essence(other) === essence(draft);
    this.show({ ...draft, id: this.#stored.value.find(isTheSame)?.id ?? draft.id });
  }

  edit(changes: { text?: string; language?: string }): void {
    const before = this.shown.value;
    if (before && !(before.isSample && "text" in changes))
      this.show({ ...before, ...changes, time: Date.now() });
    else this.start({ text: "", language: before?.language, ...changes, isSample: false });
  }

  reopen(draft: Draft): void {
    this.#keepTheShown();
    this.show({ ...draft, time: Date.now() });
  }

  show(wanted: Draft): void {
    const stored = read(() => localStorage, this.#prefix + wanted.id);
    const own = [essence(wanted), this.#written.get(wanted.id)];
    const isAnothers = stored && !own.includes(essence(stored));
    const draft = isAnothers ? { ...wanted, id: newId() } : wanted;
    const json = asJson(draft);
    attempt(() => {
      // If the new one does not fit, a reload must not bring back the old.
      sessionStorage.removeItem(this.#prefix);
      sessionStorage.setItem(this.#prefix, json);
    });
    if (!draft.example && json !== JSON.stringify(stored)) this.#save(draft);
    // There may be room by now for those that had none.
    for (const other of this.#unsaved.value) this.#save(other);
    this.shown.value = draft;
  }

  remove(unwanted: Draft): void {
    const isACopy = (draft: Draft): boolean => essence(draft) === essence(unwanted);
    this.#unsaved.value = this.#unsaved.value.filter((draft) => !isACopy(draft));
    for (const { id } of this.#stored.value.filter(isACopy)) {
      attempt(() => localStorage.removeItem(this.#prefix + id));
    }
    this.#list();
    this.#keepTheShown();
  }

  /** Another tab may have changed or deleted it since. */
  #keepTheShown(): void {
    if (this.shown.value) this.show(this.shown.value);
  }

  #save(draft: Draft): void {
    const isBlank = !essence(draft).trim();
    const isSaved = attempt(() => {
      if (essence(draft).length > LONGEST_KEPT) return false;
      if (isBlank) localStorage.removeItem(this.#prefix + draft.id);
      else localStorage.setItem(this.#prefix + draft.id, asJson(draft));
      this.#written.set(draft.id, essence(draft));
      return true;
    });
    const others = this.#unsaved.value.filter(({ id }) => id !== draft.id);
    this.#unsaved.value = isSaved || isBlank ? others : [...others, draft];
    this.#list();
  }

  #list(): void {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const own = keys.filter((key) => key.startsWith(this.#prefix));
    this.#stored.value = own.flatMap((key) => read(() => localStorage, key) ?? []);
  }
}
