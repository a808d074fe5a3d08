// Between squares and pixels. A square's centre is at its whole coordinates.
import type { Point } from "../solver/answers.ts";

/** A rectangle of squares, edges included. */
export interface Box {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

/** Where the visitor has put the camera. */
export interface Aim {
  x: number;
  y: number;
  /** CSS pixels a square. */
  scale: number;
}

export interface Viewport {
  width: number;
  height: number;
  flipped: boolean;
  /** The room kept at the left and at the bottom for coordinates. */
  gutter: Point;
}

/** Enough to read the longest number on a square. */
const READABLE_SCALE = 96;
/** A board that would be a hairline is stretched across to this many pixels. */
const THINNEST_BOARD = 36;
const WIDEST_STRETCH = 8;
const EDGE = 2;

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export class Camera {
  readonly aim: Aim;
  /** The scale at which the whole extent shows. */
  readonly fitted: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly #middle: Point;
  readonly #sign: number;

  /** Fits `extent` unless it is given an aim, which it keeps within the limits of pan and zoom. */
  constructor(
    readonly viewport: Viewport,
    extent: Box,
    aim?: Aim,
  ) {
    const { left, bottom, right, top } = extent;
    const [columns, rows] = [right - left + 1, top - bottom + 1];
    const width = Math.max(1, viewport.width - viewport.gutter[0] - EDGE);
    const height = Math.max(1, viewport.height - viewport.gutter[1] - EDGE);
    this.fitted = Math.min(width / columns, height / rows);
    const scale = this.#allowed(aim?.scale ?? this.fitted);
    this.aim = {
      x: aim ? clamp(aim.x, left, right) : (left + right) / 2,
      y: aim ? clamp(aim.y, bottom, top) : (bottom + top) / 2,
      scale,
    };
    this.cellWidth = Math.max(scale, Math.min(THINNEST_BOARD / columns, WIDEST_STRETCH));
    this.cellHeight = Math.max(scale, Math.min(THINNEST_BOARD / rows, WIDEST_STRETCH));
    this.#middle = [viewport.gutter[0] + width / 2, EDGE + height / 2];
    this.#sign = viewport.flipped ? -1 : 1;
  }

  get scale(): number {
    return this.aim.scale;
  }

  toX(x: number): number {
    return this.#middle[0] + (x - this.aim.x) * this.cellWidth * this.#sign;
  }

  toY(y: number): number {
    return this.#middle[1] - (y - this.aim.y) * this.cellHeight * this.#sign;
  }

  fromX(pixel: number): number {
    return this.aim.x + ((pixel - this.#middle[0]) / this.cellWidth) * this.#sign;
  }

  fromY(pixel: number): number {
    return this.aim.y - ((pixel - this.#middle[1]) / this.cellHeight) * this.#sign;
  }

  squareAt([x, y]: Point): Point {
    // Adding 0 turns -0 into 0.
    return [Math.round(this.fromX(x)) + 0, Math.round(this.fromY(y)) + 0];
  }

  /** Left, top, width and height in pixels. */
  rectOf({ left, bottom, right, top }: Box): [number, number, number, number] {
    return [
      Math.min(this.toX(left), this.toX(right)) - this.cellWidth / 2,
      Math.min(this.toY(bottom), this.toY(top)) - this.cellHeight / 2,
      (right - left + 1) * this.cellWidth,
      (top - bottom + 1) * this.cellHeight,
    ];
  }

  /** The squares of `bounds` that show, and `margin` more all round. */
  visible(bounds: Box, margin = 0): Box {
    const [x0, y0] = this.squareAt([0, 0]);
    const [x1, y1] = this.squareAt([this.viewport.width, this.viewport.height]);
    return {
      left: Math.max(bounds.left, Math.min(x0, x1) - margin),
      bottom: Math.max(bounds.bottom, Math.min(y0, y1) - margin),
      right: Math.min(bounds.right, Math.max(x0, x1) + margin),
      top: Math.min(bounds.top, Math.max(y0, y1) + margin),
    };
  }

  /** The aim after zooming by `factor`, with what was under pixel `from` now under pixel `to`. */
  moved(factor: number, from = this.#middle, to = from): Aim {
    const scale = this.#allowed(this.scale * factor);
    return {
      x: this.fromX(from[0]) - ((to[0] - this.#middle[0]) / scale) * this.#sign,
      y: this.fromY(from[1]) + ((to[1] - this.#middle[1]) / scale) * this.#sign,
      scale,
    };
  }

  #allowed(scale: number): number {
    return clamp(scale, this.fitted / 4, Math.max(12 * this.fitted, READABLE_SCALE));
  }
}

export const boxAt = ([x, y]: Point, margin = 0): Box => ({
  left: x - margin,
  bottom: y - margin,
  right: x + margin,
  top: y + margin,
});

export const contains = ({ left, bottom, right, top }: Box, [x, y]: Point): boolean =>
  x >= left && x <= right && y >= bottom && y <= top;

export const areaOf = ({ left, bottom, right, top }: Box): number =>
  Math.max(0, right - left + 1) * Math.max(0, top - bottom + 1);

export const samePoint = (a: Point | undefined, b: Point | undefined): boolean =>
  a?.[0] === b?.[0] && a?.[1] === b?.[1];

export function eachSquare(box: Box, visit: (x: number, y: number) => void): void {
  for (let y = box.bottom; y <= box.top; y++) {
    for (let x = box.left; x <= box.right; x++) visit(x, y);
  }
}
