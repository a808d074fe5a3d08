// The public face of the widget. Every name here is promised for good.
import type { Point } from "../solver/answers.ts";
import { problem } from "../solver/problem.ts";
import type { Square } from "../solver/types.ts";
import { boxAt } from "../view/camera.ts";
import { pointOf } from "../view/squares.ts";
import { WIDGET } from "./inside.ts";
import { ATTRIBUTES } from "./options.ts";
import type { BoardResult, KnightBoardElement } from "./public.ts";
import { Widget } from "./widget.ts";

export class KnightBoard
  extends HTMLElement
  implements Omit<KnightBoardElement, "addEventListener">
{
  static readonly observedAttributes = ATTRIBUTES;

  readonly #widget = new Widget(this);

  constructor() {
    super();
    Object.defineProperty(this, WIDGET, { value: this.#widget });
  }

  connectedCallback(): void {
    // A value set before the script loaded hides the accessor of the same name.
    for (const name of ["strings", "step"] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#widget.connect();
  }

  disconnectedCallback(): void {
    this.#widget.disconnect();
  }

  attributeChangedCallback(_name: string, before: string | null, now: string | null): void {
    if (before !== now) this.#widget.invalidate();
  }

  get result(): Promise<BoardResult> {
    this.#widget.refresh();
    return this.#widget.session.result as Promise<BoardResult>;
  }

  get step(): number {
    return this.#widget.timeline.step;
  }

  set step(step: number) {
    if (Number.isNaN(Number(step))) {
      throw problem("bad-input", "step", `step: ${step} is not allowed. Give a number from 0.`);
    }
    this.#widget.command((timeline) => timeline.seek(Number(step)));
  }

  get steps(): number {
    return this.#widget.timeline.steps;
  }

  get strings(): Readonly<Record<string, string>> {
    return this.#widget.strings;
  }

  set strings(strings: Readonly<Record<string, string>>) {
    this.#widget.strings = { ...strings };
    this.#widget.invalidate();
  }

  play(): void {
    this.#widget.command((timeline) => timeline.play());
  }

  pause(): void {
    this.#widget.command((timeline) => timeline.pause());
  }

  squareRect(square: Square | number): DOMRect {
    const { scene, stage } = this.#widget;
    if (!scene) return new DOMRect();
    let point: Point;
    if (scene.board && typeof square === "number") point = pointOf(scene.board, square);
    else if (!scene.board && typeof square === "object") point = square;
    else point = scene.locate(String(square));
    return stage.clientRect(boxAt(point));
  }
}
