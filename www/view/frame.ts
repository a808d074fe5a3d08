import type { Camera } from "./camera.ts";
import type { Palette } from "./palette.ts";
import type { Pen } from "./pen.ts";

/** All that a picture depends on besides the answer. */
export interface Frame {
  pen: Pen;
  camera: Camera;
  palette: Palette;
  /** The step, with a fraction while the knight is between squares. */
  time: number;
}
