// Small controls that both views use.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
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

/** A sentence, in which whatever stands between backticks is code. */
export function Words({ text }: { text: string }): JSX.Element {
  const parts = text.split(/`([^`]+)`/);
  return <>{parts.map((part, at) => (at % 2 === 1 ? <code key={at}>{part}</code> : part))}</>;
}

/** Text as it is. It can take the focus, so that the keyboard can scroll it. */
export function Listing({ text, longest = 4000 }: { text: string; longest?: number }): JSX.Element {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari lets no keyboard scroll it otherwise.
  return <pre tabIndex={0}>{text.length > longest ? `${text.slice(0, longest)}…` : text}</pre>;
}
