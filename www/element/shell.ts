// The shadow root: the DOM round the canvas. Frames are kept out of its rendering.

import { render } from "lit/html.js";
import { alignGrid } from "../controls/grid.ts";
import { layout } from "../controls/layout.ts";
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
    const frame = this.#root.querySelector<HTMLElement>(".frame");
    // Through the object model, since a strict CSP refuses a style attribute.
    frame?.style.setProperty("--shape", String(shape));
    frame?.toggleAttribute("data-home", this.widget.input.atHome);
  }

  renderStep(): void {
    const focused = this.#root.activeElement;
    render(layout(this.widget, this.#version), this.#root);
    // A button that goes when it is pressed would drop the keyboard at the top of the page.
    if (focused && !focused.isConnected) this.focusGrid();
  }
}
