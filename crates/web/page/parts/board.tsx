// A grid's cells on a canvas, which can be painted on with a pointer or the keyboard.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Picture, Pixels } from "../../generated/engine";

type Cell = [row: number, col: number];

interface BoardProps {
  label: string;
  pixels: Pixels;
  letters?: Picture["letters"];
  /** Is given all the cells of a stroke so far, counted row by row. `isNew` says that it has just begun. */
  onPaint?(path: number[], isNew: boolean): void;
}

const LONGEST_SIDE = 1400;
const LARGEST_CELL = 112;
/** A thinner picture is stretched, and a letter is never smaller. */
const SMALLEST_MARK = 28;
const ARROWS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function draw(
  canvas: HTMLCanvasElement,
  { pixels, letters = [] }: BoardProps,
  cursor?: Cell,
): void {
  const { rows, cols, rgba } = pixels;
  const side = Math.max(1, Math.min(LARGEST_CELL, Math.floor(LONGEST_SIDE / Math.max(rows, cols))));
  const [high, wide] = [Math.max(side, SMALLEST_MARK / rows), Math.max(side, SMALLEST_MARK / cols)];
  Object.assign(canvas, { width: cols * wide, height: rows * high });
  canvas.style.setProperty("--shape", `${canvas.width / canvas.height}`);
  canvas.style.setProperty("--natural", `${canvas.width / 2}px`);

  const cells = new OffscreenCanvas(cols, rows);
  cells
    .getContext("2d")
    ?.putImageData(new ImageData(new Uint8ClampedArray(rgba), cols, rows), 0, 0);
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.imageSmoothingEnabled = false;
  pen.drawImage(cells, 0, 0, canvas.width, canvas.height);
  // A line thinner than one of the screen's pixels would come and go from cell to cell.
  const line = Math.max(2, canvas.width / canvas.clientWidth);
  if (side >= 10 * line) {
    pen.fillStyle = "rgb(128 140 160 / 35%)";
    for (let row = 1; row < rows; row++) pen.fillRect(0, row * high - line / 2, canvas.width, line);
    for (let col = 1; col < cols; col++)
      pen.fillRect(col * wide - line / 2, 0, line, canvas.height);
  }

  const mark = Math.max(side, SMALLEST_MARK);
  Object.assign(pen, {
    font: `600 ${0.6 * mark}px system-ui, sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
  });
  for (const [[row, col], letter] of letters) {
    const inside = (at: number, length: number) =>
      Math.max(mark / 2, Math.min(length - mark / 2, at));
    const [x, y] = [
      inside((col + 0.5) * wide, canvas.width),
      inside((row + 0.5) * high, canvas.height),
    ];
    if (side < mark) {
      pen.fillStyle = `rgb(${rgba
        .subarray(4 * (row * cols + col))
        .slice(0, 3)
        .join(" ")})`;
      pen.fillRect(x - mark / 2, y - mark / 2, mark, mark);
    }
    pen.fillStyle = "#0b1526";
    pen.fillText(letter, x, y + 0.04 * mark);
  }
  if (cursor) {
    Object.assign(pen, { strokeStyle: "#ff2d78", lineWidth: Math.max(4, side / 10) });
    pen.strokeRect(cursor[1] * wide, cursor[0] * high, wide, high);
  }
}

/** The cells from just after one to another, each beside the last, since a quick pointer skips some. */
function cellsBetween([row, col]: Cell, to: Cell): Cell[] {
  const [down, right] = [to[0] - row, to[1] - col];
  const cells: Cell[] = [];
  for (let [rows, cols] = [0, 0]; rows < Math.abs(down) || cols < Math.abs(right); ) {
    if ((rows + 0.5) * Math.abs(right) < (cols + 0.5) * Math.abs(down)) rows++;
    else cols++;
    cells.push([row + rows * Math.sign(down), col + cols * Math.sign(right)]);
  }
  return cells;
}

/** If the page got shorter during a stroke, a browser that is near its end would scroll. */
function holdThePage(): void {
  const { style } = document.body;
  style.minHeight = `${document.documentElement.scrollHeight}px`;
  addEventListener("pointerup", () => style.removeProperty("min-height"), { once: true });
}

export function Board(props: BoardProps): JSX.Element {
  const { label, pixels, onPaint } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const cursor = useSignal<Cell | undefined>(undefined);
  /** The stroke that is under way. */
  const stroke = useRef<Cell[] | undefined>(undefined);
  const shownCursor = onPaint && cursor.value;
  useLayoutEffect(() => draw(canvas.current as HTMLCanvasElement, props, shownCursor));
  if (!onPaint) return <canvas class="board" ref={canvas} role="img" aria-label={label} />;

  const within = ([row, col]: Cell): Cell => [
    Math.max(0, Math.min(pixels.rows - 1, Math.floor(row))),
    Math.max(0, Math.min(pixels.cols - 1, Math.floor(col))),
  ];
  const paint = (cells: Cell[], isNew: boolean): void =>
    onPaint(
      cells.map(([row, col]) => row * pixels.cols + col),
      isNew,
    );
  const point = (event: PointerEvent): void => {
    if (event.buttons !== 1) stroke.current = undefined;
    else if (event.type === "pointerdown") {
      stroke.current = [];
      holdThePage();
    }
    if (!stroke.current) return;
    const box = (canvas.current as HTMLElement).getBoundingClientRect();
    const cell = within([
      ((event.clientY - box.top) / box.height) * pixels.rows,
      ((event.clientX - box.left) / box.width) * pixels.cols,
    ]);
    const last = stroke.current.at(-1);
    const added = last ? cellsBetween(last, cell) : [cell];
    stroke.current.push(...added);
    if (added.length > 0) paint(stroke.current, !last);
    cursor.value = cell;
  };
  const press = (event: KeyboardEvent): void => {
    const [[row, col], move] = [cursor.value ?? [0, 0], ARROWS[event.key]];
    if (move) cursor.value = within([row + move[0], col + move[1]]);
    else if (event.key === " " || event.key === "Enter") paint([within([row, col])], true);
    else return;
    event.preventDefault();
  };
  return (
    <canvas
      class="board paintable"
      ref={canvas}
      tabIndex={0}
      aria-label={label}
      onPointerDown={point}
      onPointerMove={point}
      onKeyDown={press}
      onFocus={() => {
        cursor.value ??= [0, 0];
      }}
    />
  );
}
