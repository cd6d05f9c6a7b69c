// The picture of an input of the catalogue: a table for each grid, with a colour for each kind of cell.

import type { JSX } from "preact";
import type { Drawing, DrawnCell } from "../../generated/engine";
import { said } from "../texts";

function shaded([, colour]: DrawnCell): { background: string } {
  return { background: `rgb(${colour.join(" ")})` };
}

export function Drawn({ drawing }: { drawing: Drawing }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide picture scrolls, by the keyboard too.
    <div class="drawing" tabIndex={0}>
      {drawing.grids.map(([label, rows]) => (
        <table key={label.en}>
          {label.en && <caption>{said(label)}</caption>}
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, col) => (
                  <td key={col} style={shaded(cell)}>
                    {cell[0]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}

export function DrawnLegend({ drawing }: { drawing: Drawing }): JSX.Element {
  return (
    <ul class="legend">
      {drawing.legend.map(([cells, name]) => (
        <li key={cells[0]?.[0]}>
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
