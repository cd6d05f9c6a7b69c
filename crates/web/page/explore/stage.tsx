// The picture of the explored grid, which can be played and painted on.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { sharedEngine } from "../engine/client";
import { Board } from "../parts/board";
import { Choice } from "../parts/controls";
import { DownloadButton } from "../parts/files";
import { Legend, Player } from "../parts/player";
import { useTask } from "../parts/task";
import { Trouble } from "../parts/trouble";
import { said, t } from "../texts";
import type { Explored } from "./source";

const LONGEST_PAINTED = 100;

/** The whole stroke is always painted onto the grid as it was before, so a dragged swan leaves no track. */
interface Stroke {
  before?: string;
  /** The newest path that is still to be painted. */
  path?: number[];
}

export function Stage({ facts, melt, grids }: Explored): JSX.Element {
  const [brush, task] = [useSignal<number | undefined>(undefined), useTask()];
  const [stroke, queue] = [useRef<Stroke>({}), useRef(Promise.resolve())];
  const [picture, opened] = [melt.shown.value?.picture, melt.opened.value];
  const canPaint = opened && Math.max(opened.summary.rows, opened.summary.cols) <= LONGEST_PAINTED;
  const value = canPaint ? brush.value : undefined;

  const paint = (path: number[], isNew: boolean): void => {
    if (isNew) stroke.current = {};
    const own = stroke.current;
    own.path = path;
    const work = async (): Promise<void> => {
      own.before ??= grids.text.peek() ?? "";
      const { before, path } = own;
      if (!path) return;
      const text = await sharedEngine.call((engine) =>
        engine.painted(facts.name, before, path, value ?? 0),
      );
      if (own.path === path) own.path = undefined;
      grids.edit(text, own);
    };
    queue.current = queue.current.then(() => task.run(work));
  };
  const undoOrRedo = (event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || !["KeyZ", "KeyY"].includes(event.code)) return;
    event.preventDefault();
    if (event.code === "KeyY" || event.shiftKey) grids.redo();
    else grids.undo();
  };

  return (
    <section class="card stage" aria-label={t("page-picture")} onKeyDown={undoOrRedo}>
      <div class="toolbar history">
        <button
          type="button"
          aria-disabled={grids.past.value.length === 0}
          onClick={() => grids.undo()}
        >
          {t("page-undo")}
        </button>
        <button
          type="button"
          aria-disabled={grids.future.value.length === 0}
          onClick={() => grids.redo()}
        >
          {t("page-redo")}
        </button>
        <div class="toolbar last">
          {opened &&
            ["png", "gif"].map((format) => (
              <DownloadButton
                key={format}
                label={format.toUpperCase()}
                fileName={`${facts.name}.${format}`}
                make={(engine) =>
                  engine.open(facts.name, opened.text).then(() => engine.image(format === "gif"))
                }
              />
            ))}
        </div>
      </div>
      {canPaint && (
        <div class="toolbar">
          <span class="faint">{t("page-paint")}</span>
          <Choice<number | undefined>
            label={t("page-paint")}
            options={[
              [undefined, t("page-paint-off")],
              ...facts.brushes.map(([it, name]): [number, string] => [it, said(name)]),
            ]}
            chosen={brush.value}
            onChoose={(chosen) => {
              brush.value = chosen;
            }}
          />
        </div>
      )}
      {opened && !canPaint && (
        <p class="faint">{t("page-too-large-to-paint", { side: LONGEST_PAINTED })}</p>
      )}
      {value !== undefined && <p class="faint">{t("page-paint-how")}</p>}
      {task.trouble.value && <Trouble {...task.trouble.value} />}
      {melt.error.value && <Trouble error={melt.error.value} onRetry={() => melt.retry()} />}
      {opened && picture ? (
        <figure>
          <p class="answer">
            {t("page-answer")} <strong>{opened.summary.answer}</strong>
          </p>
          <Board {...picture} onPaint={value === undefined ? undefined : paint} />
          <Player playback={melt.playback} label={picture.label} />
          <Legend facts={facts} />
        </figure>
      ) : (
        !melt.error.value && (
          <p class="faint">{t(melt.fault.value ? "page-no-picture" : "page-preparing")}</p>
        )
      )}
    </section>
  );
}
