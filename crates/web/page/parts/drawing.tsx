// The picture of an input of the catalogue: a table for each grid, with a colour for each kind of cell.

import type { JSX } from "preact";
import type { Drawing, DrawnCell, Text } from "../../generated/engine";
import { said } from "../texts";

type Rows = (DrawnCell | undefined)[][];

function shaded([, colour]: DrawnCell): { background: string } {
  return { background: `rgb(${colour.join(" ")})` };
}

/** The style sheet sizes the cells by these, so that the whole table is in view if it can be. */
function Table({
  rows,
  caption,
  letters,
}: {
  rows: Rows;
  caption?: string;
  letters: number;
}): JSX.Element {
  const shape = { "--rows": rows.length, "--cols": rows[0]?.length ?? 1, "--letters": letters };
  return (
    <table style={shape}>
      {caption && <caption>{caption}</caption>}
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, col) => (
              <td key={col} style={cell ? shaded(cell) : { visibility: "hidden" }}>
                {cell?.[0]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The length of the longest text in some cells. */
export function lettersIn(rows: Rows): number {
  return rows.flat().reduce((most, cell) => Math.max(most, cell?.[0].length ?? 0), 1);
}

interface DrawnProps {
  grids: [Text | undefined, Rows][];
  /** Gives every cell room for so many, so that a picture keeps its size from step to step. */
  letters?: number;
}

export function Drawn({ grids, letters }: DrawnProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide picture scrolls, by the keyboard too.
    <div class="drawing" tabIndex={0}>
      {grids.map(([label, rows], at) => (
        <Table
          key={at}
          rows={rows}
          caption={label && said(label)}
          letters={letters ?? lettersIn(rows)}
        />
      ))}
    </div>
  );
}

export function DrawnLegend({ legend }: Pick<Drawing, "legend">): JSX.Element {
  return (
    <ul class="legend">
      {legend.map(([cells, name]) => (
        <li key={`${cells[0]?.[0]} ${name.en}`}>
          {cells.map((cell, at) => (
            <>
              {at > 0 && "… "}
              <b style={shaded(cell)}>{cell[0]}</b>
            </>
          ))}
          {said(name)}
        </li>
      ))}
    </ul>
  );
}
