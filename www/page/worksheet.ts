// The position on paper: the puzzle on one sheet, and its answer on a second.
import { html, nothing, render, type TemplateResult } from "lit/html.js";
import { widgetOf } from "../element/inside.ts";
import type { Widget } from "../element/widget.ts";
import type { Scene } from "../modes/mode.ts";
import type { Position } from "../solver/answers.ts";
import type { Frame } from "../view/frame.ts";
import { drawKnight } from "../view/knight.ts";
import { drawRing } from "../view/marks.ts";
import { drawSquares, pointOf } from "../view/squares.ts";
import { type Attributes, createBoard, edited } from "./attributes.ts";
import { openDialog } from "./dialog.ts";
import { PAPER, toSvg, wholeShot } from "./export/picture.ts";
import { icon } from "./icons.ts";
import { asPuzzle, puzzleWarning } from "./puzzle.ts";

/** On A4, a longer side leaves under 5 mm a square. */
const LONGEST_WRITABLE_SIDE = 32;

function drawQuestion(frame: Frame, position: Position): void {
  const { from, to } = position;
  drawSquares(frame, position);
  if (to !== undefined) drawRing(frame, pointOf(position, to), frame.palette.alert);
  if (from !== undefined) drawKnight(frame, pointOf(position, from));
}

/** `keep` turns a picture into an address that lasts as long as the dialog. */
function sheets(widget: Widget, answer: Scene, keep: (picture: Blob) => string): TemplateResult {
  const { game, options, position } = widget;
  const picture = (scene: Scene): string => {
    const shot = wholeShot(scene, scene.steps + (scene.coda ? 1 : 0), options.flipped);
    return keep(toSvg({ widget, scene, shot, palette: PAPER, title: "" }));
  };
  const question: Scene = {
    ...answer,
    summary: "",
    extent: () => answer.bounds,
    draw: (frame) => position && drawQuestion(frame, position),
  };
  const isPath = options.mode === "path";
  const title = options.caption || (isPath ? "Find the shortest path" : "Find a knight's tour");
  const start = position?.from === undefined ? "Start where you like." : "Start from the knight.";
  const leaper = isPath && widget.request.leaper ? `It leaps ${widget.request.leaper}.` : "";
  const walls = position?.walls
    ? "It may jump over the blocked squares, but not land on them."
    : "";
  const notes = answer.notes?.(answer.steps).filter(({ label }) => label) ?? [];
  return html`<section class="paper">
      <h3 dir="auto">${title}</h3>
      <p class="goal">${game?.goal}</p>
      <p>${start} ${leaper} ${walls} Number the squares in the order that you visit them.</p>
      <img src=${picture(question)} alt="The puzzle's board">
      <p class="blanks"><span>Name</span><span>Date</span></p>
    </section>
    <section class="paper">
      <h3 dir="auto">Answer: ${title}</h3>
      <p class="goal">${answer.summary}</p>
      <p>${notes.map(({ label, text }) => `${label}: ${text}. `)}${answer.negative ? "" : "Other answers may be just as good."}</p>
      <img src=${picture(answer)} alt="The answer's board">
    </section>`;
}

export async function openWorksheet(attributes: Attributes): Promise<void> {
  const dialog = openDialog("worksheet", "Worksheet");
  dialog.show(html`<p role="status">Solving…</p>`);
  const board = createBoard(edited(asPuzzle(attributes), { queue: null }));
  const widget = widgetOf(board);
  dialog.closed.addEventListener("abort", () => widget.session.cancel());
  await board.result.catch(() => undefined);
  if (dialog.closed.aborted) return;

  const answer = widget.answerScene();
  const warning = widget.session.problem?.message ?? puzzleWarning(widget);
  const warn = (text: unknown): unknown => (text ? html`<p class="warning">${text}</p>` : nothing);
  if (!answer || !widget.game) return dialog.show(html`<div role="alert">${warn(warning)}</div>`);

  const addresses: string[] = [];
  const both = sheets(widget, answer, (picture) => {
    addresses.push(URL.createObjectURL(picture));
    return addresses.at(-1) ?? "";
  });
  // Browsers break a modal dialog badly across pages, so what prints is a copy outside it.
  const printed = document.body.appendChild(document.createElement("div"));
  printed.id = "printed";
  render(both, printed);
  document.body.classList.add("printing");
  dialog.closed.addEventListener("abort", () => {
    document.body.classList.remove("printing");
    printed.remove();
    for (const address of addresses) URL.revokeObjectURL(address);
  });
  const cramped = Math.max(answer.bounds.right, answer.bounds.top) >= LONGEST_WRITABLE_SIDE;
  dialog.show(html`${warn(warning)}
    ${warn(cramped && `Past ${LONGEST_WRITABLE_SIDE} squares a side, there is no room to write in them.`)}
    <div class="tools"><p class="about">Two sheets: print the first for the class, and keep the second.</p>
      <button class="primary" @click=${() => print()}>${icon("print")}Print</button></div>
    <div class="papers">${both}</div>`);
}
