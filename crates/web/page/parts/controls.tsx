// Small controls that both views use.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { sharedEngine } from "../engine/client";
import { t } from "../texts";

interface ChoiceProps<T> {
  label: string;
  options: [T, ComponentChildren][];
  chosen: T;
  onChoose(value: T): void;
}

export function Choice<T>({ label, options, chosen, onChoose }: ChoiceProps<T>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map(([value, name]) => (
        <label key={String(value)}>
          <input
            type="radio"
            name={group}
            checked={value === chosen}
            onChange={() => onChoose(value)}
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}

export function CopyButton({ label, text }: { label: string; text?: string }): JSX.Element {
  const outcome = useSignal<string | undefined>(undefined);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text ?? "");
      outcome.value = "page-copied";
    } catch {
      outcome.value = "page-not-copied";
    }
    setTimeout(() => {
      outcome.value = undefined;
    }, 1500);
  };
  return (
    <button type="button" disabled={text === undefined} onClick={copy} aria-live="polite">
      {outcome.value ? t(outcome.value) : label}
    </button>
  );
}

export function OpenButton({ onFile }: { onFile(file: File): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (currentTarget.files?.[0]) onFile(currentTarget.files[0]);
    currentTarget.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {t("page-open-file")}
      </button>
      <input ref={input} type="file" hidden onChange={take} />
    </>
  );
}

/** A file's text, or undefined if it is larger than that or no text. */
export async function readFile(file: File, megabytes: number): Promise<string | undefined> {
  const text = file.size > megabytes << 20 ? undefined : await sharedEngine.decode(file);
  return text?.includes("\0") ? undefined : text;
}

interface DownloadProps {
  label: string;
  fileName: string;
  make(): Promise<Uint8Array>;
}

export function DownloadButton({ label, fileName, make }: DownloadProps): JSX.Element {
  const isBusy = useSignal(false);
  const download = async (): Promise<void> => {
    if (isBusy.value) return;
    isBusy.value = true;
    try {
      const href = URL.createObjectURL(new Blob([(await make()) as Uint8Array<ArrayBuffer>]));
      Object.assign(document.createElement("a"), { href, download: fileName }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } finally {
      isBusy.value = false;
    }
  };
  return (
    <button type="button" aria-busy={isBusy.value} onClick={download}>
      {isBusy.value ? t("page-preparing") : label}
    </button>
  );
}
