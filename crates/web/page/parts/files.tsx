// Opening the user's files, and saving the page's.

import { useSignal } from "@preact/signals";
import type { Remote } from "comlink";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { newEngine, sharedEngine } from "../engine/client";
import type { Engine } from "../engine/worker";
import { t } from "../texts";
import { LONG_PATIENCE_SECONDS } from "../workers/background";
import { useTask } from "./task";
import { Trouble } from "./trouble";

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

/** Gives a function that opens a text file of up to that size, and what to show if one did not open. */
export function useOpening(
  megabytes: number,
  onText: (text: string, fileName: string) => void,
): [open: (file: File) => void, problem: JSX.Element] {
  const [task, refused] = [useTask(), useSignal("")];
  const open = (file: File): Promise<void> =>
    task.run(async () => {
      const isSmall = file.size <= megabytes << 20;
      const text = isSmall ? await sharedEngine.call((engine) => engine.decode(file)) : undefined;
      const isText = text !== undefined && !text.includes("\0");
      refused.value = isText ? "" : file.name;
      if (isText) onText(text.replace(/\r\n?/g, "\n"), file.name);
    });
  const problem = (
    <>
      {task.trouble.value && <Trouble {...task.trouble.value} />}
      {refused.value && (
        <p class="notice bad" role="alert">
          {t("page-bad-file", { name: refused.value, limit: megabytes })}
        </p>
      )}
    </>
  );
  return [open, problem];
}

export function save(fileName: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart]));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

interface DownloadProps {
  label: string;
  fileName: string;
  make(engine: Remote<Engine>): Promise<Uint8Array>;
}

/** The file is made in a worker of its own, so that it can be stopped. */
export function DownloadButton({ label, fileName, make }: DownloadProps): JSX.Element {
  const [task, engine] = [useTask(), useMemo(newEngine, [])];
  useEffect(() => () => engine.end(), []);
  const download = async (): Promise<void> => {
    save(fileName, await engine.call(make, LONG_PATIENCE_SECONDS));
    engine.end();
  };
  return (
    <>
      <button
        type="button"
        aria-busy={task.isBusy.value}
        onClick={() => task.isBusy.value || task.run(download)}
      >
        {task.isBusy.value ? t("page-preparing") : label}
      </button>
      {task.isBusy.value && (
        <button type="button" onClick={() => engine.end()}>
          {t("page-stop")}
        </button>
      )}
      {task.trouble.value && <Trouble {...task.trouble.value} />}
    </>
  );
}
