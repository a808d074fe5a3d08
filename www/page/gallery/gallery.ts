// The examples of the present mode, each one click away.
import { keyed } from "lit/directives/keyed.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Attributes, areSame, compacted, edited } from "../attributes.ts";
import { openDemonstration } from "../demonstration.ts";
import type { Navigation } from "../navigation.ts";
import { SHAPES, type Shape } from "../shapes.ts";
import { chips } from "./chips.ts";
import { type Example, GALLERIES, type Group } from "./examples.ts";
import { Thumbnails } from "./thumbnails.ts";

const SMALLEST_SHAPE = Math.min(...SHAPES.map(({ minSize }) => minSize));
const LARGEST_SHAPE = Math.max(...SHAPES.map(({ maxSize }) => maxSize));

const shapeExample = (shape: Shape, size = shape.defaultSize): Example => ({
  name: shape.name,
  note: shape.note,
  attributes: { mode: "tour", board: shape.picture(size) },
});

export class Gallery {
  readonly #thumbnails: Thumbnails;
  /** At their own sizes, for the list. */
  #shapes: Example[] | undefined;
  /** Until the visitor picks a size, each shape has the one that suits it. */
  #size: number | undefined;
  #opened: { example: Example; attributes: Attributes } | undefined;

  constructor(
    readonly navigation: Navigation,
    readonly changed: () => void,
  ) {
    this.#thumbnails = new Thumbnails(navigation.widget);
  }

  template(): unknown {
    const { mode } = this.navigation;
    const groups = GALLERIES[mode].map((group) => this.#group(group));
    const list = html`<section class="gallery" aria-label="Examples">${groups}</section>`;
    return keyed(mode, html`<div class="shelf">${chips(GALLERIES[mode])}${list}</div>`);
  }

  #group({ title, examples }: Group): TemplateResult {
    const listed = examples === "shapes" ? this.#listedShapes() : examples;
    const shown = edited(this.navigation.attributes, { theme: null });
    return html`<div class="group">
      <div class="heading"><h2>${title}</h2>${examples === "shapes" ? this.#sizer() : nothing}</div>
      <ul>${listed.map((example) => this.#entry(example, shown))}</ul>
    </div>`;
  }

  #listedShapes(): Example[] {
    this.#shapes ??= SHAPES.map((shape) => shapeExample(shape));
    return this.#shapes;
  }

  #shapeOf(example: Example | undefined): Shape | undefined {
    return example && SHAPES[this.#shapes?.indexOf(example) ?? -1];
  }

  #entry(example: Example, shown: Attributes): TemplateResult {
    const { attributes } = this.#opened?.example === example ? this.#opened : example;
    const current = areSame(attributes, shown) ? "true" : nothing;
    return html`<li><button aria-current=${current} @click=${() => this.#choose(example)}>
      ${this.#thumbnails.of(example)}<span><b>${example.name}</b> <small>${example.note}</small></span>
    </button></li>`;
  }

  #sizer(): TemplateResult {
    const last = this.#opened?.example;
    const size = this.#size ?? this.#shapeOf(last)?.defaultSize ?? SHAPES[0]?.defaultSize;
    const resize = (event: Event): void => {
      this.#size = (event.target as HTMLInputElement).valueAsNumber;
      const example = this.#shapeOf(last) ? last : this.#listedShapes()[0];
      if (example) this.#open(example, example === last ? "replace" : "push");
    };
    return html`<label>Shape size <input type="range" aria-label="Shape size" min=${SMALLEST_SHAPE}
      max=${LARGEST_SHAPE} step="2" .value=${String(size)} @input=${resize}><span>${size}</span></label>`;
  }

  #choose(example: Example): void {
    const { board, widget } = this.navigation;
    if (example.opens === "demonstration") {
      openDemonstration(widget);
      return;
    }
    this.#open(example, "push");
    // On a phone the gallery is far below the board.
    if (board.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
  }

  #open(example: Example, entry: "push" | "replace"): void {
    const { navigation } = this;
    const shape = this.#shapeOf(example);
    const sized = shape ? shapeExample(shape, this.#size) : example;
    const attributes = compacted(navigation.board, sized.attributes);
    this.#opened = { example, attributes };
    navigation.open(attributes, entry);
    if (example.opens === "brush") {
      navigation.widget.editor.brush = true;
      navigation.widget.render();
    }
    this.changed();
  }
}
