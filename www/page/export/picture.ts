// The board as a picture for a file or for paper, with a title over it.
import type { Widget } from "../../element/widget.ts";
import type { Scene } from "../../modes/mode.ts";
import { clamp } from "../../view/camera.ts";
import { canvasPen } from "../../view/canvas-pen.ts";
import { COLOURS, makePalette, type Palette } from "../../view/palette.ts";
import { FONT, type Pen } from "../../view/pen.ts";
import type { Shot } from "../../view/picture.ts";
import { svgPen } from "./svg-pen.ts";

/** Its square is 16,777,216 pixels, past which iOS shows a canvas blank. */
export const LONGEST_PNG_SIDE = 4096;
/**
 * Pictures are laid out this wide, so that a phone exports what a desktop does. Much wider, and a
 * magic 16×16 would be drawn with crowded discs instead of as a table of numbers.
 */
const WIDTH = 680;
const LEAST_HEIGHT = 120;
const MARGIN = 12;
const TITLE_SIZE = 24;
const TITLE_BAND = 44;

export const PAPER: Palette = makePalette((name) =>
  name === "background" ? "#ffffff" : COLOURS[name][0],
);

export interface Picture {
  widget: Widget;
  scene: Scene;
  shot: Shot;
  palette: Palette;
  title: string;
}

/** The whole of a scene, in a frame of its own shape. */
export function wholeShot(scene: Scene, time: number, flipped: boolean): Shot {
  const { left, bottom, right, top } = scene.extent(scene.steps);
  const shape = scene.board ? (top - bottom + 1) / (right - left + 1) : 1;
  const height = Math.round(clamp(WIDTH * shape + 24 * (1 - shape), LEAST_HEIGHT, WIDTH));
  return { width: WIDTH, height, flipped, time };
}

/** What the visitor sees, zoomed as they have zoomed it. */
export function shotOf({ stage }: Widget, scene: Scene): Shot {
  const { width, height, time, flipped, aim } = stage.shot;
  if (!aim || !width) return wholeShot(scene, time, flipped);
  const enlarged = WIDTH / width;
  const scaled = { ...aim, scale: aim.scale * enlarged };
  return { width: WIDTH, height: Math.round(height * enlarged), flipped, time, aim: scaled };
}

/** The picture with its margins and title. The board's own frame has its top left at 0, 0. */
function boxOf({ shot, title }: Picture): [x: number, y: number, width: number, height: number] {
  const above = MARGIN + (title ? TITLE_BAND : 0);
  return [-MARGIN, -above, shot.width + 2 * MARGIN, shot.height + above + MARGIN];
}

function titleSize(title: string, room: number): number {
  const context = document.createElement("canvas").getContext("2d");
  if (!context) return TITLE_SIZE;
  context.font = `650 ${TITLE_SIZE}px ${FONT}`;
  return TITLE_SIZE * Math.min(1, room / context.measureText(title).width);
}

function draw(picture: Picture, pen: Pen): void {
  const { widget, scene, shot, palette, title } = picture;
  const [x, y, width, height] = boxOf(picture);
  const paint = { fill: palette.background };
  pen.rect(x - 1, y - 1, width + 2, height + 2, paint);
  widget.picture({ pen, palette }, shot, scene);
  // A zoomed board runs on past its frame.
  pen.rect(x - 1, y - 1, width + 2, 1 - y, paint);
  pen.rect(x - 1, shot.height, width + 2, MARGIN + 1, paint);
  pen.rect(x - 1, y, MARGIN + 1, height, paint);
  pen.rect(shot.width, y, MARGIN + 1, height, paint);
  if (!title) return;
  const lettering = { size: titleSize(title, shot.width * 0.96), colour: palette.text, bold: true };
  pen.text(title, shot.width / 2, -TITLE_BAND / 2 - 2, lettering);
}

/** Gives the canvas the picture's shape, with its longer side so many pixels, and draws on it. */
export function paint(context: CanvasRenderingContext2D, picture: Picture, side: number): void {
  const { canvas } = context;
  const [x, y, width, height] = boxOf(picture);
  const ratio = Math.min(side, LONGEST_PNG_SIDE) / Math.max(width, height);
  canvas.width = Math.round(width * ratio);
  canvas.height = Math.round(height * ratio);
  context.setTransform(ratio, 0, 0, ratio, -x * ratio, -y * ratio);
  draw(picture, canvasPen(context));
}

const NO_MEMORY = "The browser has too little memory for this picture. Choose a smaller size.";

export function newContext(): CanvasRenderingContext2D {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(NO_MEMORY);
  return context;
}

export async function toPng(picture: Picture, side: number): Promise<Blob> {
  const context = newContext();
  paint(context, picture, side);
  const blob = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  // Safari holds on to a canvas's memory until it has no size.
  context.canvas.width = 0;
  if (!blob) throw new Error(NO_MEMORY);
  return blob;
}

export function toSvg(picture: Picture): Blob {
  const pen = svgPen();
  draw(picture, pen);
  const text = pen.document(boxOf(picture), picture.title || picture.scene.summary);
  return new Blob([text], { type: "image/svg+xml" });
}
