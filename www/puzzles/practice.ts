// Koltanowski's feat: learn one closed tour, then ride it from any square that is called.
import { nameOf } from "../modes/board.ts";
import type { TourAnswer } from "../solver/answers.ts";
import type { Ridden, Rules } from "./rules.ts";
import { rideRules } from "./tour.ts";

export function practiceRules({ position, result, stepOf }: TourAnswer): Rules | undefined {
  if (result.status !== "found" || !result.closed || !stepOf) return undefined;
  const { squares } = result;
  const next = (ridden: Ridden): number =>
    squares[((stepOf[ridden.at(-1) ?? 0] ?? 0) + 1) % squares.length] ?? 0;
  return {
    ...rideRules(position, squares.length, true),
    kind: "practice",
    opening: () => [squares[Math.floor(Math.random() * squares.length)] ?? 0],
    goal: (ridden, words) =>
      words.say("puzzle.practice", { from: nameOf(position, ridden[0] ?? 0) }),
    forbids: (ridden, square) => (square === next(ridden) ? undefined : "puzzle.off-tour"),
    expects: next,
    async hint(ridden, words) {
      const square = next(ridden);
      return { square, text: words.say("puzzle.try", { square: nameOf(position, square) }) };
    },
  };
}
