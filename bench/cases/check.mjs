import assert from "node:assert/strict";
import { numberedGrid, pairList } from "../lib/boards.mjs";
import { ms } from "../lib/rows.mjs";
import { race } from "../lib/timing.mjs";
import { assertSame } from "../lib/verify.mjs";

export async function* millionSquareCheck({ tour, checkTour }) {
  const source = await tour({ size: 1000 });
  const texts = { "numbered grid": numberedGrid(source), "list of pairs": pairList(source) };
  for (const [form, text] of Object.entries(texts)) {
    const [{ time, answer }] = await race([() => checkTour({ text })], 3);
    assert.ok(answer.valid && answer.closed, `the ${form} was not read as a closed tour`);
    assertSame(answer.squares, source.squares, "squares");
    const work = `Checking a million squares, as a ${form}`;
    yield { work, ours: ms(time), target: "1 s", met: time <= 1000 };
  }
}
