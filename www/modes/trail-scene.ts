// A tour being ridden, whether we found it or someone pasted it.
import type { Position } from "../solver/answers.ts";
import { circuitOf, fillCircuits } from "../view/diamonds.ts";
import type { Frame } from "../view/frame.ts";
import { indexOf } from "../view/squares.ts";
import { drawSums, extentWithSums } from "../view/sums.ts";
import { drawTrail, stepsOf, type Trail, type TrailStyle } from "../view/trail.ts";
import { boardScene, nameOf } from "./board.ts";
import type { Scene, Setting } from "./mode.ts";

/** Moves in a run of one colour: a stage of the diamonds, or a quadrant's letter in the magic tour. */
export const RUN = 16;

export interface Look {
  /** The step at which runs and parts begin. */
  origin?: number;
  /** Without a choice of colouring: so many moves of each colour, in place of the ramp. */
  partLength?: number | undefined;
  sums?: boolean;
  /** Drawn over the squares and under the lines. */
  underlay?(frame: Frame): void;
}

function colouring(frame: Frame, trail: Trail, look: Look, { options }: Setting): TrailStyle {
  const { palette } = frame;
  const { length } = trail.squares;
  const { width } = trail.board;
  const underlay = (): void => {
    // Nearly opaque, as four overlapping glazes would mix to grey.
    const tile = {
      stroke: palette.background,
      width: Math.min(1.5, frame.camera.scale / 16),
      alpha: 0.92,
    };
    if (options.colouring === "tessellation") {
      fillCircuits(frame, trail, (circuit) => ({ ...tile, fill: palette.part(circuit) }));
    }
    look.underlay?.(frame);
  };
  if (options.colouring === "tessellation") {
    return {
      underlay,
      faintLines: true,
      colourOf: (_, at) => palette.part(circuitOf(at % width, (at / width) | 0)),
    };
  }
  const part = { auto: look.partLength, runs: RUN, time: undefined }[options.colouring];
  const shift = length - (look.origin ?? 0);
  return part
    ? { underlay, colourOf: (step) => palette.part((((step + shift) % length) / part) | 0) }
    : { underlay, colourOf: (step) => palette.ramp(step / length) };
}

export function trailScene(position: Position, trail: Trail, look: Look, setting: Setting): Scene {
  const { words, options } = setting;
  const plain = boardScene(position);
  const steps = stepsOf(trail);
  const { length } = trail.squares;
  const nameAt = (step: number): string => nameOf(position, trail.squares[step % length] ?? 0);
  return {
    ...plain,
    steps,
    pace: () => Math.max(3.5, steps / 30),
    extent: look.sums ? () => extentWithSums(trail, options.flipped) : plain.extent,
    draw(frame) {
      drawTrail(frame, trail, {
        ...colouring(frame, trail, look, setting),
        needsNumbers: look.sums,
      });
      if (look.sums) drawSums(frame, trail);
    },
    narrate(step) {
      if (step === 0) return length > 0 ? words.say("tour.start", { from: nameAt(0) }) : "";
      const key = step === length ? "tour.closing" : "tour.move";
      return words.say(key, { step, from: nameAt(step - 1), to: nameAt(step) });
    },
    describe(point, now) {
      const step = trail.stepOf[indexOf(position, point)] ?? -1;
      return [
        step >= 0 && step <= now && words.say("square.number", { number: step + 1 }),
        step === now % length && words.say("square.knight"),
      ];
    },
  };
}
