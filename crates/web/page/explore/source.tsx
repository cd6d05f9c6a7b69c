// Where the explored grid comes from: a shape, the editor, a file or an earlier draft.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { PuzzleFacts } from "../../generated/engine";
import { CopyButton, Words } from "../parts/controls";
import { Earlier } from "../parts/earlier";
import { Editor } from "../parts/editor";
import { DownloadButton, OpenButton, useOpening } from "../parts/files";
import type { Melt } from "../parts/melt";
import { isLinkDamaged, link } from "../place";
import { said, t } from "../texts";
import type { Grids } from "../work/grids";
import { Generator } from "./generator";

const LARGEST_GRID_MB = 16;
const HEADER = /^\s*\d+[ \t]+\d+\s*\n/;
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
  const fault = grids.text.value?.trim() ? melt.fault.value : undefined;
  // A whole grid has no room for more rows, and a header begins another grid.
  const isReplacedBy = (pasted: string): boolean =>
    melt.opened.value !== undefined || HEADER.test(pasted);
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
        isReplacedBy={isReplacedBy}
        marked={fault ? [fault.line] : []}
        markedColumn={fault?.column}
        history={grids}
        onChange={type}
        onFile={open}
      />
      {unopened}
      {isLinkDamaged.value && (
        <p class="notice bad" role="alert">
          {t("page-damaged-link")}
        </p>
      )}
      {fault && (
        <p class="notice bad" role="alert">
          <strong>
            {t("page-place", { line: String(fault.line), column: String(fault.column) })}
          </strong>{" "}
          <Words text={said(fault.text)} />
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
