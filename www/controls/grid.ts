// The board for keyboards and screen readers: an ARIA grid with one tab stop, over the canvas.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Widget } from "../element/widget.ts";
import type { Scene } from "../modes/mode.ts";
import type { Point } from "../solver/answers.ts";
import { type Box, boxAt, type Camera, samePoint } from "../view/camera.ts";
import { indexOf } from "../view/squares.ts";

const LONGEST_WHOLE_SIDE = 16;

/** A larger board has only the cell that the cursor is on. */
export const hasWholeGrid = ({ board }: Scene): boolean =>
  board !== undefined && Math.max(board.width, board.height) <= LONGEST_WHOLE_SIDE;

const boxOf = (scene: Scene, cursor: Point): Box =>
  hasWholeGrid(scene) ? scene.bounds : boxAt(cursor);

const idOf = ([x, y]: Point): string => `at${x}_${y}`;

function span(first: number, last: number, reversed: boolean): number[] {
  const lines = Array.from({ length: last - first + 1 }, (_, place) => first + place);
  return reversed ? lines.reverse() : lines;
}

export function grid(widget: Widget): TemplateResult | typeof nothing {
  const { scene, input, words, timeline, flipped, stage } = widget;
  if (!scene) return nothing;
  const { cursor } = input;
  const { left, bottom, right, top } = boxOf(scene, cursor);
  const cell = (point: Point): TemplateResult => {
    const blocked = scene.board?.walls?.[indexOf(scene.board, point)];
    const facts = blocked ? [words.say("square.blocked")] : scene.describe?.(point, timeline.step);
    const label = [scene.name(point), ...(facts ?? [])].filter(Boolean).join(", ");
    // Pointers go through to the canvas, so only a screen reader's click arrives here.
    return html`<div role="gridcell" id=${idOf(point)} aria-label=${label}
      aria-selected=${samePoint(point, cursor)} @click=${() => input.tap(point)}></div>`;
  };
  const files = span(left, right, flipped);
  const row = (y: number): TemplateResult =>
    html`<div role="row">${files.map((x) => cell([x, y]))}</div>`;
  const redraw = (): void => stage.redraw();
  return html`<div class="grid" role="grid" tabindex="0" aria-label=${words.say("board")}
    aria-activedescendant=${idOf(cursor)} @keydown=${(event: KeyboardEvent) => input.press(event)}
    @focus=${redraw} @blur=${redraw}><div class="squares" role="rowgroup">${span(bottom, top, !flipped).map(row)}</div></div>`;
}

/** Lays the cells over their squares, for a screen reader's outline and for exploring by touch. */
export function alignGrid(widget: Widget, squares: HTMLElement | null, camera: Camera): void {
  if (!squares || !widget.scene) return;
  const [x, y, width, height] = camera.rectOf(boxOf(widget.scene, widget.input.cursor));
  squares.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}
