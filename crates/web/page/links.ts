// A grid in an address: as plain text if that fits, and else compressed.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** Messengers and mail cut longer addresses. */
const LONGEST_LINK = 8000;
/** A longer text would hold up the page while it is compressed. */
const LONGEST_PACKED_TEXT = 250_000;

/** The address of a grid, unless that would be too long. */
export function linkTo(puzzle: string, grid: string): string | undefined {
  if (grid.length > LONGEST_PACKED_TEXT) return undefined;
  const address = (contents: Record<string, string>): string | undefined => {
    const fragment = new URLSearchParams({ view: "explore", puzzle, ...contents });
    const { href } = new URL(`#${fragment}`, location.href);
    return href.length > LONGEST_LINK ? undefined : href;
  };
  return address({ grid }) ?? address({ packed: packed(grid) });
}

/** The grid that an address carries, if any. Throws if that is damaged. */
export function gridIn(fragment: URLSearchParams): string | undefined {
  const base64 = fragment.get("packed")?.replaceAll("-", "+").replaceAll("_", "/");
  if (!base64) return fragment.get("grid") ?? undefined;
  const bytes = strToU8(atob(base64.slice(0, LONGEST_LINK)), true);
  return strFromU8(inflateSync(bytes));
}

function packed(grid: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(grid)), true));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
