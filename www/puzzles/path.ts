// Reach the target against par. Any route counts, and any shortest one makes par.
import { nameOf } from "../modes/board.ts";
import type { PathAnswer, Request } from "../solver/answers.ts";
import { run } from "../solver/client.ts";
import type { Rules } from "./rules.ts";

export function pathRules({ position, result }: PathAnswer, request: Request): Rules | undefined {
  const { from, to } = position;
  if (from === undefined || to === undefined || from === to) return undefined;
  const par = result.moves ?? -1;
  const name = (square = from): string => nameOf(position, square);
  return {
    kind: "path",
    position,
    par,
    opening: () => [from],
    goal: (_, words) =>
      words.say(par < 0 ? "puzzle.path.blind" : "puzzle.path", {
        to: name(to),
        moves: words.moves(par),
      }),
    progress: (ridden, words) =>
      words.say("puzzle.progress", {
        square: name(ridden.at(-1)),
        moves: words.moves(ridden.length - 1),
      }),
    hopeless: (words) => par < 0 && words.say("puzzle.lost.always", { reason: "" }).trim(),
    isWon: (ridden) => ridden.at(-1) === to,
    verdict(ridden, words) {
      const over = ridden.length - 1 - par;
      const moves = words.moves(ridden.length - 1);
      return words.say(over > 0 ? "puzzle.won.over" : "puzzle.won.par", { moves, over });
    },
    async hint(ridden, words, signal) {
      if (par < 0) return { text: words.say("puzzle.lost.always", { reason: "" }) };
      const onward = await run("path", [{ ...request, from: name(ridden.at(-1)) }], { signal });
      const square = onward.result.route[1];
      const total = ridden.length - 1 + (onward.result.moves ?? 0);
      const values = { square: name(square), moves: words.moves(total) };
      return { square, text: words.say(total > par ? "puzzle.over-par" : "puzzle.try", values) };
    },
  };
}
