// Visit every square. Any knight's tour counts.
import type { Words } from "../element/words.ts";
import { nameOf } from "../modes/board.ts";
import type { Advice, Position, Request, TourAnswer } from "../solver/answers.ts";
import { run } from "../solver/client.ts";
import type { Hint, Ridden, Rules } from "./rules.ts";

/** A visitor who asks for a hint is waiting, so it gets less time than a search does. */
const HINT_MS = 3000;

/** The parts of the rules that any ride over `count` squares has. */
export function rideRules(
  position: Position,
  count: number,
  closes: boolean,
): Pick<Rules, "position" | "par" | "progress" | "isWon" | "verdict"> {
  const par = closes ? count : count - 1;
  return {
    position,
    par,
    progress(ridden, words) {
      const square = nameOf(position, ridden.at(-1) ?? 0);
      return ridden.length < count
        ? words.say("puzzle.left", { square, squares: words.squares(count - ridden.length) })
        : words.say("puzzle.return", { square, from: nameOf(position, ridden[0] ?? 0) });
    },
    isWon: (ridden) => ridden.length === par + 1,
    verdict: (_, words) => words.say("puzzle.won.tour", { squares: words.squares(count) }),
  };
}

export function tourRules({ position, result, figure }: TourAnswer, request: Request): Rules {
  const { width, height, walls, from } = position;
  const count = width * height - (walls?.reduce((sum, wall) => sum + wall, 0) ?? 0);
  const closes = !request.open;
  const question = { timeLimit: HINT_MS, ...request };
  /** The last tour known, which answers every hint for as long as the visitor follows it. */
  let known = result.status === "found" ? result.squares : undefined;

  async function advise(ridden: Ridden, signal: AbortSignal): Promise<Advice> {
    if (result.status === "impossible") return { reason: result.reason, figure };
    if (known && ridden.every((square, step) => known?.[step] === square))
      return { squares: known };
    const advice = ridden.length > 0 ? await run("advise", [question, ridden], { signal }) : {};
    known = advice.squares ?? known;
    return advice;
  }

  function hintFrom(
    { squares, reason, figure, keep = 0 }: Advice,
    ridden: Ridden,
    words: Words,
  ): Hint {
    if (squares) {
      const square = squares[ridden.length % count] ?? 0;
      return { square, text: words.say("puzzle.try", { square: nameOf(position, square) }) };
    }
    if (!reason) return { text: words.say("puzzle.unsure") };
    const hopeless = from !== undefined || result.status === "impossible";
    const text = words.say(
      keep > 0 ? "puzzle.lost" : hopeless ? "puzzle.lost.always" : "puzzle.lost.start",
      {
        reason: words.reason(reason),
        moves: words.moves(ridden.length - keep),
        square: nameOf(position, ridden[keep - 1] ?? 0),
      },
    );
    return { text, lost: { keep, reason, figure } };
  }

  return {
    ...rideRules(position, count, closes),
    kind: "tour",
    opening: () => (from === undefined ? [] : [from]),
    goal: (_, words) => words.say(closes ? "puzzle.closed" : "puzzle.open"),
    forbids(ridden, square) {
      const returns = closes && ridden.length === count && square === ridden[0];
      return !returns && ridden.includes(square) ? "puzzle.visited" : undefined;
    },
    hopeless: (words) =>
      result.status === "impossible" &&
      words.say("puzzle.lost.always", { reason: words.reason(result.reason) }),
    hint: async (ridden, words, signal) => hintFrom(await advise(ridden, signal), ridden, words),
    async complete(ridden, signal) {
      const { keep = ridden.length } = await advise(ridden, signal);
      const { squares }: Advice = keep > 1 ? await advise(ridden.slice(0, keep), signal) : {};
      return squares && { squares, closed: closes, kept: keep - 1 };
    },
  };
}
