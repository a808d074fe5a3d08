// What the modes on a finite board have in common.
import type { Words } from "../element/words.ts";
import type { Board, Figure, Position } from "../solver/answers.ts";
import { instant } from "../solver/instant.ts";
import type { Reason } from "../solver/types.ts";
import { boxAt } from "../view/camera.ts";
import { drawKnight } from "../view/knight.ts";
import { proofOf } from "../view/proof.ts";
import { boundsOf, drawSquares, indexOf, pointOf } from "../view/squares.ts";
import type { Control, Offer, Scene } from "./mode.ts";

export const nameOf = (board: Board, square: number): string =>
  instant().squareName(...pointOf(board, square));

/** Enough for a route across the largest square board. The page exports a longer one. */
const MOST_NAMED = 3000;

export function namesOf(board: Board, squares: ArrayLike<number>): string {
  const length = Math.min(squares.length, MOST_NAMED);
  const names = Array.from({ length }, (_, place) => nameOf(board, squares[place] ?? 0));
  return names.join(" ") + (length < squares.length ? " …" : "");
}

/** The board alone, with the knight on its start. Other scenes build on it. */
export function boardScene(position: Position): Scene {
  const bounds = boundsOf(position);
  return {
    board: position,
    bounds,
    steps: 0,
    summary: "",
    pace: () => 1,
    extent: () => bounds,
    draw(frame) {
      drawSquares(frame, position);
      if (position.from !== undefined) drawKnight(frame, pointOf(position, position.from));
    },
    name: (point) => instant().squareName(...point),
    locate(to) {
      const found: Position = instant().position({ size: [position.width, position.height], to });
      return pointOf(position, found.to ?? 0);
    },
  };
}

/** Past this many squares a side, a single square is hard to find. */
const LONGEST_SIDE_AT_A_GLANCE = 64;

export function zoomOffers(board: Board, reason: Reason, words: Words): Offer[] {
  const [first] = reason.squares;
  const large = Math.max(board.width, board.height) > LONGEST_SIDE_AT_A_GLANCE;
  if (!large || first === undefined || reason.squares.length > 12) return [];
  return [{ label: words.say("offer.fault"), look: boxAt(pointOf(board, first), 7) }];
}

export function proofScene(
  position: Position,
  reason: Reason,
  figure: Figure | undefined,
  words: Words,
): Scene {
  const proof = proofOf(position, reason, figure);
  return {
    ...boardScene(position),
    summary: words.reason(reason),
    negative: true,
    offers: zoomOffers(position, reason, words),
    draw(frame) {
      drawSquares(frame, position, proof.tint(frame));
      proof.overlay(frame);
      if (position.from !== undefined) drawKnight(frame, pointOf(position, position.from), 0.85);
    },
    describe: (point) => [
      proof.isHighlighted(indexOf(position, point)) && words.say("square.highlighted"),
    ],
  };
}

export function sizeControl(position: Position | undefined): Control {
  const example = position ? `${position.width}×${position.height}` : "8×8";
  return { kind: "field", attribute: "size", example };
}

export const BOARD_CONTROLS: Control[] = [
  { kind: "flag", attribute: "flipped", folded: true },
  { kind: "field", attribute: "blocked", example: "d4 e5", wide: true, folded: true },
  { kind: "lines", attribute: "board", example: "#..#\n....\n#..#", folded: true },
];
