// Small pictures of the examples, solved one at a time once they are scrolled to.
import { widgetOf } from "../../element/inside.ts";
import type { Widget } from "../../element/widget.ts";
import { Camera } from "../../view/camera.ts";
import { canvasPen } from "../../view/canvas-pen.ts";
import { createBoard } from "../attributes.ts";
import type { Example } from "./examples.ts";

/** Drawn at this size and shown at half of it, so that the knight and the lines are in proportion. */
const SIDE = 120;

interface Thumbnail {
  canvas: HTMLCanvasElement;
  example: Example;
  studio?: Widget;
}

export class Thumbnails {
  readonly #byName = new Map<string, Thumbnail>();
  readonly #seen = new IntersectionObserver((entries) => this.#notice(entries));
  #queue: Promise<unknown> = Promise.resolve();
  #background: number | undefined;

  /** `main` is the visitor's board, which lends its colours and is always solved first. */
  constructor(readonly main: Widget) {
    const recolour = (): void => void requestAnimationFrame(() => this.#recolour());
    // The probes' own listener has forgotten the old colours by then.
    main.stage.probes.element.addEventListener("transitionend", recolour);
  }

  of(example: Example): HTMLCanvasElement {
    const key = `${example.attributes.mode} ${example.name}`;
    const known = this.#byName.get(key);
    if (known) return known.canvas;
    const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
    canvas.setAttribute("aria-hidden", "true");
    this.#byName.set(key, { canvas, example });
    this.#seen.observe(canvas);
    return canvas;
  }

  #notice(entries: IntersectionObserverEntry[]): void {
    const shown = entries.filter((entry) => entry.isIntersecting).map((entry) => entry.target);
    for (const thumbnail of this.#byName.values()) {
      if (!shown.includes(thumbnail.canvas)) continue;
      this.#seen.unobserve(thumbnail.canvas);
      // A thumbnail that cannot be solved stays blank; its example shows why when it is opened.
      this.#queue = this.#queue.then(() => this.#develop(thumbnail)).catch(() => undefined);
    }
  }

  async #develop(thumbnail: Thumbnail): Promise<void> {
    await this.main.session.result?.catch(() => undefined);
    const { attributes, miniature } = thumbnail.example;
    const board = createBoard({ ...attributes, ...miniature });
    await board.result;
    thumbnail.studio = widgetOf(board);
    this.#draw(thumbnail);
  }

  #recolour(): void {
    if (this.main.stage.probes.palette.background === this.#background) return;
    for (const thumbnail of this.#byName.values()) this.#draw(thumbnail);
  }

  #draw({ canvas, studio }: Thumbnail): void {
    const context = canvas.getContext("2d");
    if (!context || !studio?.scene) return;
    const { scene, timeline } = studio;
    const { palette } = this.main.stage.probes;
    const viewport = { width: SIDE, height: SIDE, flipped: false, gutter: [2, 2] as const };
    const pen = canvasPen(context);
    this.#background = palette.background;
    pen.rect(0, 0, SIDE, SIDE, { fill: palette.background });
    const camera = new Camera(viewport, scene.extent(timeline.end));
    scene.draw({ pen, palette, camera, time: timeline.end });
  }
}
