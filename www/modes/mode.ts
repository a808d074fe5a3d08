// What every mode fills in. A new one is a file like path.ts, and a line in index.ts.
import type { Attribute, Edits, Options } from "../element/options.ts";
import type { StringKey } from "../element/strings.ts";
import type { Words } from "../element/words.ts";
import type { Board, Point, Position, Request } from "../solver/answers.ts";
import type { Box } from "../view/camera.ts";
import type { Frame } from "../view/frame.ts";

export interface Answer {
  position: Position;
  /** What the element's `result` gives: null for an empty board. */
  result: unknown;
}

export interface Setting {
  request: Request;
  options: Options;
  words: Words;
}

/** A button under the result: it edits the position, or takes the camera somewhere. */
export interface Offer {
  label: string;
  edits?: Edits;
  look?: Box;
}

/** A line of detail. With a label it is notation, and reads left to right in any language. */
export interface Note {
  label?: string;
  text: string;
  /** Set out in columns, after the text. */
  items?: string[];
  /** A row of boxes, after the text. */
  chips?: { text: string; fresh: boolean }[];
  /** The point of a lesson: large enough for the back of the room. */
  lead?: boolean;
}

/** An answer, ready to be shown at any step. It holds no state. */
export interface Scene {
  /** Absent on the endless board. */
  board?: Board;
  /** The squares that exist. */
  bounds: Box;
  steps: number;
  /** Seconds for an ending that follows the last step, as `time` runs on to `steps + 1`. */
  coda?: number | undefined;
  /** The result in a sentence. */
  summary: string;
  /** The answer is no, or not yet. */
  negative?: boolean;
  offers?: Offer[];
  /** The squares that can be dragged, and the attribute that each sets. */
  handles?: { attribute: Attribute; point: Point }[];
  /** Steps a second, unless the visitor chooses. */
  pace(time: number): number;
  /** What the camera fits. */
  extent(time: number): Box;
  draw(frame: Frame): void;
  /** What happens at this step, in words. */
  narrate?(step: number): string;
  notes?(step: number): Note[];
  /** A square as an attribute takes it. */
  name(point: Point): string;
  /** The square that a visitor means by `text`. It throws a `Problem` if there is none. */
  locate(text: string): Point;
  /** What a screen reader says of a square, after its name. */
  describe?(point: Point, step: number): (string | false)[];
}

export type Control = {
  attribute: Attribute;
  /** Shown only under "More options". */
  folded?: boolean;
} & (
  | { kind: "field"; example?: string; wide?: boolean }
  | { kind: "lines"; example: string }
  | { kind: "flag" }
  | { kind: "menu" | "buttons"; values: readonly string[]; allows?(value: string): boolean }
);

export interface Mode<Own extends Answer = Answer> {
  /** Without this field the board is empty. */
  needs?: string;
  /** Whether the visitor can paint walls, and what else changes if they do. */
  painted?(position: Position, walls: Uint8Array, request: Request): Edits | undefined;
  scene(answer: Own, setting: Setting): Scene;
  prompt(request: Request): StringKey;
  /** What a click on the square of this name changes. */
  click?(name: string, request: Request): Edits;
  controls(request: Request, position: Position | undefined): Control[];
}
