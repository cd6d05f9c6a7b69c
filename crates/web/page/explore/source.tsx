// Where the explored grid comes from: a shape, the editor, a file or an earlier draft.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { PuzzleFacts } from "../../generated/engine";
import { CopyButton } from "../parts/controls";
import { Earlier } from "../parts/earlier";
import { Editor } from "../parts/editor";
import { DownloadButton, OpenButton, useOpening } from "../parts/files";
import type { Melt } from "../parts/melt";
import { link } from "../place";
import { said, t } from "../texts";
import type { Grids } from "../work/grids";
import { Generator } from "./generator";

const LARGEST_GRID_MB = 16;
/** Keys that follow each other more closely are undone together. */
const PAUSE_MILLISECONDS = 700;

export interface Explored {
  facts: PuzzleFacts;
  melt: Melt;
  grids: Grids;
}

export function Source({ facts, melt, grids }: Explored): JSX.Element {
  const [open, unopened] = useOpening(LARGEST_GRID_MB, (text) => grids.replace(text, false));
  const typing = useRef({ last: 0 });
  const fault = melt.fault.value;
  const type = (text: string, isNew: boolean): void => {
    if (performance.now() > typing.current.last + PAUSE_MILLISECONDS) typing.current = { last: 0 };
    typing.current.last = performance.now();
    if (isNew) grids.replace(text, false);
    else grids.edit(text, typing.current);
  };
  return (
    <section class="card grid-source">
      <Generator facts={facts} grids={grids} />
      <Editor
        label={t("page-grid")}
        hint={t("page-grid-hint")}
        text={grids.text.value ?? ""}
        isSample={grids.drafts.shown.value?.isSample ?? false}
        marked={fault ? [fault.line] : []}
        markedColumn={fault?.column}
        history={grids}
        onChange={type}
        onFile={open}
      />
      {unopened}
      {fault && (
        <p class="notice bad" role="alert">
          <strong>
            {t("page-place", { line: String(fault.line), column: String(fault.column) })}
          </strong>{" "}
          {said(fault.text)}
        </p>
      )}
      {melt.opened.value?.summary.warnings.map((warning) => (
        <p class="notice" key={warning.en}>
          {said(warning)}
        </p>
      ))}
      <div class="toolbar">
        <OpenButton onFile={open} />
        <CopyButton label={t(link.value ? "page-copy-link" : "page-no-link")} text={link.value} />
        <DownloadButton
          label={t("page-test-set")}
          fileName={`${facts.name}-tests.zip`}
          make={(engine) => engine.testSet(facts.name)}
        />
      </div>
      <Earlier
        title="page-earlier-grids"
        drafts={grids.drafts}
        onOpen={(draft) => grids.reopen(draft)}
      />
    </section>
  );
}
