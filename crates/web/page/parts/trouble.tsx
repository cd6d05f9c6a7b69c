// Says why some work did not finish, and offers to try it again.

import type { JSX } from "preact";
import { t } from "../texts";
import { isNamed } from "../workers/errors";

export function Trouble({ error, onRetry }: { error: Error; onRetry(): void }): JSX.Element {
  if (isNamed(error, "NoSuchProblem"))
    return <p class="notice bad">{t("page-no-such-problem", { number: error.message })}</p>;
  return (
    <div class="notice bad trouble" role="alert">
      <p>{t(isNamed(error, "Download") ? "page-download-failed" : "page-worker-failed")}</p>
      {error.message && <code>{error.message.slice(0, 500)}</code>}
      <p class="toolbar">
        <button type="button" onClick={onRetry}>
          {t("page-retry")}
        </button>
        <button type="button" onClick={() => location.reload()}>
          {t("page-reload")}
        </button>
      </p>
    </div>
  );
}
