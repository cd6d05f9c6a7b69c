// The input on which a program fails, its twin on which it passes, and their pictures.

import type { JSX } from "preact";
import type { Drawing, Failure, PuzzleFacts } from "../../generated/engine";
import { CopyButton, Listing } from "../parts/controls";
import { Drawn, DrawnLegend } from "../parts/drawing";
import { save } from "../parts/files";
import { gridsOf, view } from "../place";
import { said, t } from "../texts";
import { Melting, Story } from "./steps";

export interface Subject {
  /** A built-in puzzle's name, or a number of the catalogue. */
  name: string;
  /** Only a built-in puzzle has these. */
  facts?: PuzzleFacts;
}

function Input({
  label,
  input,
  drawing,
}: {
  label?: string;
  input: string;
  drawing?: Drawing;
}): JSX.Element {
  return (
    <div class="input">
      {label && <h3>{label}</h3>}
      <Listing text={input} />
      {drawing && <Drawn grids={drawing.grids} />}
      {drawing && <DrawnLegend legend={drawing.legend} />}
    </div>
  );
}

export function Evidence({
  failure,
  subject,
}: {
  failure: Failure;
  subject: Subject;
}): JSX.Element {
  const { heading, input, drawing, expected, got, twin } = failure;
  const explore = (): void => {
    gridsOf(subject.name).replace(input, true);
    view.value = "explore";
  };
  return (
    <>
      <p>{said(heading)}</p>
      <div class="evidence">
        <Input label={twin && t("page-fails")} input={input} drawing={drawing} />
        {twin && <Input label={t("page-passes")} {...twin} />}
      </div>
      {twin && <p>{said(twin.text)}</p>}
      <div class="toolbar">
        <CopyButton label={t("page-copy-input")} text={input} />
        <button type="button" onClick={() => save(`${subject.name}.in`, input)}>
          {t("page-save-input")}
        </button>
        {subject.facts && (
          <button type="button" onClick={explore}>
            {t("page-explore-it")}
          </button>
        )}
      </div>
      <dl class="answers">
        <dt>{t("page-expected")}</dt>
        <dd class="good">{expected}</dd>
        <dt>{t("page-got")}</dt>
        <dd class="bad">{said(got)}</dd>
      </dl>
      {subject.facts ? (
        <Melting input={input} facts={subject.facts} />
      ) : (
        <Story number={subject.name} input={input} />
      )}
    </>
  );
}
