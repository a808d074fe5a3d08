// A whole picture as a pure function of a scene, a time and a camera.
import type { Scene } from "../modes/mode.ts";
import { instant } from "../solver/instant.ts";
import { type Aim, Camera } from "./camera.ts";
import { drawCoordinates, gutterFor } from "./coordinates.ts";
import type { Frame } from "./frame.ts";

export interface Shot {
  width: number;
  height: number;
  flipped: boolean;
  time: number;
  /** Without it, the camera fits the scene. */
  aim?: Aim | undefined;
}

export function cameraFor(scene: Scene, { width, height, flipped, time, aim }: Shot): Camera {
  const gutter = scene.board ? gutterFor(scene.bounds, width, height) : ([2, 2] as const);
  // The visitor's own camera must not be dragged along by an extent that is still growing.
  const extent = scene.extent(aim ? scene.steps : time);
  return new Camera({ width, height, flipped, gutter }, extent, aim);
}

export function drawPicture(scene: Scene, frame: Frame): void {
  const { width, height } = frame.camera.viewport;
  frame.pen.rect(0, 0, width, height, { fill: frame.palette.background });
  scene.draw(frame);
  if (scene.board) drawCoordinates(frame, scene.bounds, instant().fileName);
}
