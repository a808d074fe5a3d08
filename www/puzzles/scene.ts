// A puzzle in play, as a scene: the visitor's own moves, and nothing of the answer.
import type { Words } from "../element/words.ts";
import { boardScene, nameOf } from "../modes/board.ts";
import type { Scene, Setting } from "../modes/mode.ts";
import { trailScene } from "../modes/trail-scene.ts";
import { stepsBySquare } from "../solver/indexes.ts";
import type { Frame } from "../view/frame.ts";
import { drawBadge, drawDisc, drawRing, numberSize } from "../view/marks.ts";
import { proofOf } from "../view/proof.ts";
import { indexOf, pointOf } from "../view/squares.ts";
import { drawTrail, stepsOf, type Trail } from "../view/trail.ts";
import type { Game } from "./game.ts";
import type { Completion, Rules } from "./rules.ts";

function status(game: Game, allowed: number[], words: Words): string {
  const { rules, ridden, notice, tally } = game;
  const last = ridden.at(-1);
  if (game.won) {
    const hints = tally.hints > 0 && words.say("puzzle.hints", { count: tally.hints });
    const slipped = rules.kind === "practice" && tally.slips > 0;
    const slips = slipped && words.say("puzzle.slips", { count: tally.slips });
    return [rules.verdict(ridden, words), hints, slips].filter(Boolean).join(" ");
  }
  if (notice) return notice.text.trim();
  const hopeless = !game.canUndo && rules.hopeless?.(words);
  if (hopeless) return hopeless;
  if (last === undefined) return words.say("puzzle.first");
  if (allowed.length === 0 && rules.kind !== "practice") {
    return words.say("puzzle.stuck", { square: nameOf(rules.position, last) });
  }
  return ridden.length === 1 ? words.say("puzzle.begin") : rules.progress(ridden, words);
}

/** The tour that Show me plays on from the visitor's own moves. */
export function completionScene(
  { position }: Rules,
  { squares, closed, kept }: Completion,
  setting: Setting,
): Scene {
  const stepOf = stepsBySquare(squares, position.width * position.height);
  const { words } = setting;
  return {
    ...trailScene(position, { board: position, squares, stepOf, closed }, {}, setting),
    summary: words.say("puzzle.continued", { moves: words.moves(kept) }),
  };
}

export function gameScene(game: Game, words: Words): Scene {
  const { rules, notice, won } = game;
  const { position, kind } = rules;
  const ridden = [...game.ridden];
  const last = ridden.at(-1);
  const closed = won && kind !== "path" && ridden.length > 1 && last === ridden[0];
  const squares = closed ? ridden.slice(0, -1) : ridden;
  const stepOf = stepsBySquare(squares, position.width * position.height);
  const trail: Trail = { board: position, squares, stepOf, closed };
  const steps = stepsOf(trail);
  // In practice the only allowed move is the answer.
  const showsAllowed = last !== undefined && !won && kind !== "practice";
  const allowed = showsAllowed ? game.reach(last).filter((square) => !game.refusal(square)) : [];
  const counts = game.countsOnward && kind === "tour";
  const onward = (square: number): number =>
    game.reach(square).filter((next) => stepOf[next] === -1).length;
  const lost = notice?.lost;
  const proof = lost?.reason && proofOf(position, lost.reason, lost.figure);
  const firstNumber = kind === "path" ? 0 : 1;

  function drawHelp(frame: Frame): void {
    const { accent, alert } = frame.palette;
    const size = counts ? numberSize(frame, 1) : 0;
    for (const square of allowed) {
      const point = pointOf(position, square);
      if (size) drawBadge(frame, point, `+${onward(square)}`, size * 0.9, frame.palette.background);
      else if (stepOf[square] === -1) drawDisc(frame, point, 0.13, { fill: accent, alpha: 0.6 });
    }
    if (notice?.square !== undefined) {
      drawDisc(frame, pointOf(position, notice.square), 0.43, { fill: accent, alpha: 0.3 }, 7);
      drawRing(frame, pointOf(position, notice.square), accent);
    }
    if (position.to !== undefined) drawRing(frame, pointOf(position, position.to), alert);
    proof?.overlay(frame, alert);
  }

  return {
    ...boardScene(position),
    steps,
    summary: status(game, allowed, words),
    negative: lost !== undefined || (!game.canUndo && !!rules.hopeless?.(words)),
    handles: last === undefined ? [] : [{ attribute: "from", point: pointOf(position, last) }],
    draw(frame) {
      const span = Math.max(rules.par, steps, 1);
      drawTrail(frame, trail, {
        colourOf: (step) => frame.palette.ramp(step / span),
        hideLines: kind === "practice" && !won,
        firstNumber,
        revisits: kind === "path",
      });
      drawHelp(frame);
    },
    describe(point) {
      const square = indexOf(position, point);
      const step = stepOf[square] ?? -1;
      const isAllowed = allowed.includes(square);
      return [
        square === last && words.say("square.knight"),
        square === position.to && words.say("square.end"),
        step >= 0 && words.say("square.number", { number: step + firstNumber }),
        isAllowed && words.say("square.allowed"),
        isAllowed &&
          counts &&
          words.say("puzzle.onward.count", { moves: words.moves(onward(square)) }),
        !!proof?.isHighlighted(square) && words.say("square.highlighted"),
      ];
    },
  };
}
