// The canvas: its size, its camera, and drawing only when something has changed and can be seen.
import type { Scene } from "../modes/mode.ts";
import type { Point } from "../solver/answers.ts";
import { type Aim, type Box, boxAt, Camera, contains } from "./camera.ts";
import { canvasPen } from "./canvas-pen.ts";
import type { Frame } from "./frame.ts";
import { cameraFor, drawPicture, type Shot } from "./picture.ts";
import { ColourProbes } from "./probes.ts";

/** iOS shows a larger canvas blank. */
const MOST_PIXELS = 16_777_216;
/** After a long stall, playback goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

export interface Director {
  readonly scene: Scene | undefined;
  readonly flipped: boolean;
  readonly time: number;
  /** Moves time on. Returns whether it is still moving. */
  advance(seconds: number): boolean;
  /** Draws what is not part of the picture: the cursor, a dragged knight. */
  decorate(frame: Frame): void;
}

/** One for each of the screen's, unless a parent shrinks the canvas or that would be too many. */
function pixelsFor(canvas: HTMLCanvasElement): [width: number, height: number] {
  const shown = canvas.getBoundingClientRect();
  const isShrunk = shown.width < canvas.clientWidth - 1 || shown.height < canvas.clientHeight - 1;
  const width = devicePixelRatio * (isShrunk ? canvas.clientWidth : shown.width);
  const height = devicePixelRatio * (isShrunk ? canvas.clientHeight : shown.height);
  const share = Math.sqrt(MOST_PIXELS / ((width + 1) * (height + 1)));
  return share < 1
    ? [Math.floor(width * share), Math.floor(height * share)]
    : [Math.round(width), Math.round(height)];
}

export class Stage {
  readonly canvas = document.createElement("canvas");
  readonly probes = new ColourProbes(() => this.redraw());

  #aim: Aim | undefined;
  #visible = false;
  #request = 0;
  #lastFrame: number | undefined;
  #watching: AbortController | undefined;

  constructor(readonly director: Director) {
    this.canvas.setAttribute("aria-hidden", "true");
  }

  /** Undefined while the camera fits the scene by itself. */
  get aim(): Aim | undefined {
    return this.#aim;
  }

  set aim(aim: Aim | undefined) {
    this.#aim = aim;
    this.canvas.classList.toggle("aimed", aim !== undefined);
    this.redraw();
  }

  get shot(): Shot {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const { flipped, time } = this.director;
    return { width, height, flipped, time, aim: this.#aim };
  }

  get camera(): Camera | undefined {
    const { scene } = this.director;
    return scene && cameraFor(scene, this.shot);
  }

  watch(): void {
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    const resized = new ResizeObserver(() => {
      this.probes.forget();
      this.redraw();
    });
    const seen = new IntersectionObserver((entries) => {
      this.#visible = entries.at(-1)?.isIntersecting ?? false;
      this.#lastFrame = undefined;
      this.redraw();
    });
    for (const observer of [resized, seen]) {
      observer.observe(this.canvas);
      signal.addEventListener("abort", () => observer.disconnect());
    }
    const watchRatio = (): void => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", watchRatio, { once: true, signal });
      this.redraw();
    };
    watchRatio();
    // A board that has never been scrolled to must still be on the paper.
    addEventListener("beforeprint", () => this.draw(), { signal });
  }

  unwatch(): void {
    this.#watching?.abort();
    this.#visible = false;
  }

  /** Any number of calls cost one frame. */
  redraw(): void {
    if (this.#request || !this.#visible) return;
    this.#request = requestAnimationFrame((now) => {
      const seconds = (now - (this.#lastFrame ?? now)) / 1000;
      const moving = this.director.advance(Math.min(seconds, LONGEST_FRAME_SECONDS));
      this.#request = 0;
      this.#lastFrame = moving ? now : undefined;
      if (moving) this.redraw();
      this.draw();
    });
  }

  draw(): void {
    const { canvas, director, shot } = this;
    const { scene } = director;
    const context = canvas.getContext("2d", { alpha: false });
    if (!context || !shot.width || !shot.height) return;
    const [width, height] = pixelsFor(canvas);
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    context.setTransform(width / shot.width, 0, 0, height / shot.height, 0, 0);
    const pen = canvasPen(context);
    const { palette } = this.probes;
    if (!scene) {
      pen.rect(0, 0, shot.width, shot.height, { fill: palette.background });
      return;
    }
    const frame = { pen, palette, camera: cameraFor(scene, shot), time: shot.time };
    drawPicture(scene, frame);
    director.decorate(frame);
  }

  /** Measured afresh each time, since the page may have moved or scaled the canvas. */
  pixelAt({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { clientWidth, clientHeight } = this.canvas;
    return [((clientX - left) * clientWidth) / width, ((clientY - top) * clientHeight) / height];
  }

  clientRect(box: Box): DOMRect {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const [x = 0, y = 0, across = 0, down = 0] = this.camera?.rectOf(box) ?? [];
    const scaleX = width / this.canvas.clientWidth || 0;
    const scaleY = height / this.canvas.clientHeight || 0;
    return new DOMRect(left + x * scaleX, top + y * scaleY, across * scaleX, down * scaleY);
  }

  zoom(factor: number, from?: Point, to?: Point): void {
    this.aim = this.camera?.moved(factor, from, to);
  }

  lookAt(box: Box): void {
    const viewport = this.camera?.viewport;
    if (viewport) this.aim = new Camera(viewport, box).aim;
  }

  /** Moves the camera as little as shows this square, large enough to be picked out. */
  reveal(point: Point, leastScale = 0): void {
    const { camera } = this;
    if (!camera) return;
    const [x, y, width, height] = camera.rectOf(boxAt(point));
    const view = {
      left: -1,
      bottom: -1,
      right: camera.viewport.width,
      top: camera.viewport.height,
    };
    const shown = contains(view, [x, y]) && contains(view, [x + width, y + height]);
    if (shown && camera.scale >= leastScale) return;
    this.aim = { x: point[0], y: point[1], scale: Math.max(camera.scale, leastScale) };
  }
}
