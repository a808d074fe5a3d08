import type { CheckAnswer } from "../solver/answers.ts";
import { proofOf } from "../view/proof.ts";
import { indexOf } from "../view/squares.ts";
import { BOARD_CONTROLS, sizeControl, zoomOffers } from "./board.ts";
import type { Mode, Scene, Setting } from "./mode.ts";
import { PIECES } from "./tour.ts";
import { trailScene } from "./trail-scene.ts";

/** On a larger board the sums could not be read. */
const LONGEST_SUMMED_SIDE = 32;

function scene({ position, result, sound, stepOf, figure }: CheckAnswer, setting: Setting): Scene {
  const { words } = setting;
  const { width, height, closed, error, magic } = result;
  const trail = { board: position, squares: sound, stepOf, closed };
  const sums = magic !== "none" && width === height && width <= LONGEST_SUMMED_SIDE;
  const ridden = trailScene(position, trail, { sums }, setting);
  const reading = { label: words.say("check.read"), text: result.readAs };
  if (!error) {
    const facts = [
      words.say(`check.${result.symmetry}`),
      words.say(magic === "none" ? "check.not-magic" : `check.${magic}`),
      words.say("check.crossings", { count: result.crossings }),
    ];
    return {
      ...ridden,
      summary: words.say(closed ? "check.closed" : "check.open", { width, height }),
      notes: () => [{ text: facts.join(" ") }, reading],
    };
  }
  const proof = proofOf(position, error, figure);
  return {
    ...ridden,
    summary: words.reason(error),
    negative: true,
    offers: zoomOffers(position, error, words),
    notes: () => [reading],
    draw(frame) {
      ridden.draw(frame);
      if (frame.time >= ridden.steps) proof.overlay(frame, frame.palette.alert);
    },
    describe: (point, step) => [
      ...(ridden.describe?.(point, step) ?? []),
      proof.isHighlighted(indexOf(position, point)) && words.say("square.highlighted"),
    ],
  };
}

export const check: Mode<CheckAnswer> = {
  needs: "text",
  scene,
  prompt: () => "prompt.check",
  controls: (_, position) => [
    { kind: "lines", attribute: "text", example: "a1 b3 c5 …" },
    { ...sizeControl(position), folded: true },
    { kind: "menu", attribute: "piece", values: PIECES, folded: true },
    ...BOARD_CONTROLS,
  ],
};
