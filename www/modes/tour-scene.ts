// A tour that was found, with what its kind adds: stages, a key, sums, halves or quarters.
import type { Request, TourAnswer } from "../solver/answers.ts";
import { drawTiles, fillCircuits, outlineKey, traceLetter } from "../view/diamonds.ts";
import type { Frame } from "../view/frame.ts";
import { sumsAt } from "../view/sums.ts";
import { MOST_LINES, pointAt, stepsOf, type Trail } from "../view/trail.ts";
import { nameOf } from "./board.ts";
import type { Note, Offer, Scene, Setting } from "./mode.ts";
import { RUN, trailScene } from "./trail-scene.ts";

/** A choice that Rust has accepted, spelt as it is in the manual. */
export const chosen = (request: Request, field: string): string =>
  String(request[field] ?? "")
    .trim()
    .toLowerCase();

const STAGES = ["stage.1", "stage.2", "stage.3", "stage.4"] as const;

function magicSums(trail: Trail, { words }: Setting): { text: string; offers: Offer[] } {
  const { lines, diagonals, magic } = sumsAt(trail, Infinity);
  const allMagic = (sums: number[]): boolean => sums.every((sum) => sum === magic);
  if (allMagic(lines)) {
    const key = allMagic(diagonals) ? "magic.full" : "magic.semi";
    return { text: words.say(key, { sum: String(magic) }), offers: [] };
  }
  return {
    text: words.say("magic.lost", { from: nameOf(trail.board, trail.squares[0] ?? 0) }),
    offers: [{ label: words.say("offer.magic"), edits: { from: null } }],
  };
}

export function foundScene(answer: TourAnswer, trail: Trail, setting: Setting): Scene {
  const { request, options, words } = setting;
  const { position, patternStart: origin = 0 } = answer;
  const { squares, closed } = trail;
  const { length } = squares;
  const pattern = chosen(request, "pattern");
  const symmetry = chosen(request, "symmetry");
  const diamonds = pattern.startsWith("diamonds");
  const staged = pattern === "diamonds" && length === 4 * RUN;
  const stageAt = (step: number): number => Math.floor(((step + length - origin) % length) / RUN);

  function underlay(frame: Frame): void {
    if (!diamonds) return;
    if (length === 4 * RUN) drawTiles(frame, trail, 4);
    else if (options["show-key"]) {
      drawTiles(frame, trail, 8);
      outlineKey(frame, trail);
    }
    if (!staged || frame.time >= stepsOf(trail)) return;
    const stage = stageAt(Math.floor(frame.time));
    const colour = frame.palette.part(stage);
    const quadrants = [0, 4, 8, 12].map((move) => pointAt(trail, origin + stage * RUN + move));
    traceLetter(frame, quadrants, colour);
    if (options.colouring === "tessellation") return;
    fillCircuits(frame, trail, (_, step) =>
      stageAt(step) === stage ? { fill: colour, alpha: 0.4 } : undefined,
    );
  }

  const turned = symmetry === "half-turn" || symmetry === "quarter-turn" ? symmetry : undefined;
  const magic = pattern === "magic" ? magicSums(trail, setting) : undefined;
  const runs = staged || magic !== undefined;
  const partLength = turned ? length / (turned === "half-turn" ? 2 : 4) : runs ? RUN : undefined;
  const scene = trailScene(
    position,
    trail,
    { origin, partLength, sums: !!magic, underlay },
    setting,
  );
  const remarks = [
    magic?.text,
    turned && words.say(`tour.${turned}`),
    chosen(request, "piece").includes("-") && words.say("tour.mixed"),
    Math.max(position.width, position.height) ** 2 > MOST_LINES && words.say("tour.far"),
  ];
  const stagesAt = (step: number): Note[] => {
    const lead = step < scene.steps;
    const keys = lead ? STAGES.slice(stageAt(step), stageAt(step) + 1) : STAGES;
    return staged ? keys.map((key) => ({ text: words.say(key), lead })) : [];
  };
  return {
    ...scene,
    summary: words.say(closed ? "tour.closed" : "tour.open", {
      squares: words.squares(length),
      from: nameOf(position, squares[0] ?? 0),
      to: nameOf(position, squares[length - 1] ?? 0),
    }),
    offers: magic?.offers ?? [],
    handles: [{ attribute: "from", point: pointAt(trail, 0) }],
    pace: staged ? () => 2.2 : scene.pace,
    notes: (step) => [...stagesAt(step), ...remarks.flatMap((text) => (text ? [{ text }] : []))],
  };
}
