// The drafts that are not on show, to open or to delete.

import type { JSX } from "preact";
import { locale, t } from "../texts";
import type { Draft, Drafts } from "../work/drafts";
import { Listing } from "./controls";

const LONGEST_PREVIEW = 1500;

interface EarlierProps {
  /** The key of the list's title. */
  title: string;
  drafts: Drafts;
  onOpen(draft: Draft): void;
}

function preview({ text, recipe }: Draft): string {
  if (!recipe) return text;
  const [family, rows, cols, seed] = recipe;
  return t("page-generated", { family, size: `${rows}×${cols}`, seed: String(seed) });
}

export function Earlier({ title, drafts, onOpen }: EarlierProps): JSX.Element {
  const earlier = drafts.earlier.value;
  const when = (time: number): string =>
    new Date(time).toLocaleString(locale.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <>
      {drafts.isUnsaved(drafts.shown.value) && (
        <p class="notice" role="status">
          {t("page-unsaved")}
        </p>
      )}
      {earlier.length > 0 && (
        <details class="earlier">
          <summary>{t(title, { count: earlier.length })}</summary>
          <ul>
            {earlier.map((draft) => (
              <li key={draft.id}>
                <p class="toolbar">
                  <span class="faint">{when(draft.time)}</span>
                  <button type="button" class="last" onClick={() => onOpen(draft)}>
                    {t("page-open")}
                  </button>
                  <button
                    type="button"
                    onClick={() => confirm(t("page-delete-sure")) && drafts.remove(draft)}
                  >
                    {t("page-delete")}
                  </button>
                </p>
                {drafts.isUnsaved(draft) && <p class="notice">{t("page-only-until-closed")}</p>}
                <Listing text={preview(draft)} longest={LONGEST_PREVIEW} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
