// The shadow root: the DOM round the canvas. Frames are kept out of its rendering.

import { guard } from "lit/directives/guard.js";
import { html, nothing, render, type TemplateResult } from "lit/html.js";
import { form } from "../controls/form.ts";
import { alignGrid, grid } from "../controls/grid.ts";
import { messages, narration } from "../controls/messages.ts";
import { playback, zoom } from "../controls/playback.ts";
import { puzzleButtons } from "../controls/puzzle.ts";
import { openFile } from "../controls/text.ts";
import { type Camera, clamp } from "../view/camera.ts";
import { styleSheet } from "./styles.ts";
import type { Widget } from "./widget.ts";

/** A very long board gets a strip this many times as wide as it is high. */
const WIDEST_STAGE = 2.4;

export class Shell {
  /** Said by the live region, and not shown. */
  announcement = "";
  /** Why the last thing typed into "Go to square" is no square. */
  lookupError = "";

  readonly #root: ShadowRoot;
  /** Counts the renderings that are more than a change of step. */
  #version = 0;

  constructor(readonly widget: Widget) {
    this.#root = widget.host.attachShadow({ mode: "open" });
    this.#root.adoptedStyleSheets = [styleSheet()];
  }

  get showsCursor(): boolean {
    return this.#root.querySelector(".grid:focus-visible") !== null;
  }

  focusGrid(): void {
    this.#root.querySelector<HTMLElement>(".grid")?.focus({ preventScroll: true });
  }

  announce(text: string): void {
    this.announcement = text;
    this.renderStep();
  }

  alignGrid(camera: Camera): void {
    alignGrid(this.widget, this.#root.querySelector(".squares"), camera);
  }

  render(): void {
    this.#version++;
    this.announcement = "";
    this.renderStep();
    const { board } = this.widget.scene ?? {};
    const shape = board ? clamp(board.width / board.height, 1, WIDEST_STAGE) : 1;
    // Through the object model, since a strict CSP refuses a style attribute.
    this.#root.querySelector<HTMLElement>(".frame")?.style.setProperty("--shape", String(shape));
  }

  renderStep(): void {
    const focused = this.#root.activeElement;
    render(this.#template(), this.#root);
    // A button that goes when it is pressed would drop the keyboard at the top of the page.
    if (focused && !focused.isConnected) this.focusGrid();
  }

  #template(): TemplateResult {
    const { widget } = this;
    const { options, stage, editable, game, timeline, session, words, editor, mode } = widget;
    const settled = (draw: () => unknown, ...more: unknown[]): unknown =>
      guard([this.#version, ...more], draw);
    const controlled = options.controls !== "none";
    const painting = editable && editor.brush && mode.painted !== undefined;
    const prompt = painting ? "prompt.walls" : mode.prompt(widget.request);
    const takesFiles = editable && options.mode === "check";
    const allowDrop = (event: DragEvent): void => {
      if (takesFiles && event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    const drop = (event: DragEvent): void => {
      allowDrop(event);
      if (takesFiles) openFile(widget, event.dataTransfer?.files[0]);
    };
    const unavailable = session.problem?.code === "unavailable";
    const classes = ["frame", options.theme, editable && "editable", painting && "painting"];
    if (editable || widget.input.atHome) classes.push("beside");
    return html`<div class=${classes.filter(Boolean).join(" ")} @dragover=${allowDrop} @drop=${drop}>
      ${stage.probes.element}
      ${
        unavailable
          ? html`<div role="status">${messages(widget)}</div><slot></slot>`
          : html`<div class="layout">
        <div class="main">
          ${options.caption ? html`<p class="caption" dir="auto">${options.caption}</p>` : nothing}
          ${editable || game ? html`<p class="prompt" dir="auto">${game ? game.goal : words.say(prompt)}</p>` : nothing}
          <div class="stage">${stage.canvas}${settled(() => grid(widget), timeline.playing || timeline.step)}</div>
          ${
            controlled
              ? html`<div class="bar">
            ${game?.hidesAnswer ? puzzleButtons(widget, game) : playback(widget)}${settled(() => zoom(widget))}
          </div>`
              : nothing
          }
        </div>
        <div class="side">
          <div role="status" aria-atomic="false">
            ${settled(() => messages(widget))}<span class="unseen">${this.announcement}</span>
          </div>
          ${narration(widget, this.#version)}
          ${controlled ? settled(() => form(widget)) : nothing}
          <slot name="aside"></slot>
        </div>
      </div>`
      }
    </div>`;
  }
}
