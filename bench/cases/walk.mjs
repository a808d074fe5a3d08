import assert from "node:assert/strict";
import { spiralWalk } from "../baselines/walk.mjs";
import { speedUp } from "../lib/rows.mjs";
import { race } from "../lib/timing.mjs";
import { assertSame } from "../lib/verify.mjs";

export async function* longWalk({ trapped }) {
  const request = { leaper: [1, 12] };
  const [ours, plain] = await race([() => trapped(request), () => spiralWalk(request)], 15);
  assert.equal(ours.answer.moves, 646_727);
  for (const list of ["labels", "x", "y"]) assertSame(ours.answer[list], plain.answer[list], list);
  yield speedUp({
    work: "The (1,12) leaper's 646,727 moves",
    ours: ours.time,
    baseline: plain.time,
    against: "JavaScript with a `Set`",
    target: 8,
  });
}
