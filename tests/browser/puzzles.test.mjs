// A member solves each kind of puzzle.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, visit } from "./support/club.mjs";
import { openChromium } from "./support/index.mjs";

async function puzzle(t, attributes) {
  const before = () => {
    window.finishes = [];
    addEventListener("knight-finish", ({ detail }) => window.finishes.push(detail));
  };
  const body = `<knight-board ${attributes}></knight-board>`;
  const { page, board } = await visit(t, openChromium, body, { before });
  const status = () => board.text(".summary");
  async function ride(squares) {
    for (const square of squares.split(" ")) await board.click(square);
  }
  async function hint() {
    await board.press("Hint");
    await eventually(async () => (await status()) !== "Working…");
    return status();
  }
  async function followHints() {
    while (!/^Solved/.test(await status())) await ride((await hint()).match(/^Try (\w+)\./)[1]);
  }
  const cell = (name) =>
    page.locator(`[role=gridcell][aria-label^="${name}"]`).getAttribute("aria-label");
  const finishes = () => page.evaluate(() => window.finishes);
  return { page, board, status, ride, hint, followHints, cell, finishes };
}

test("any shortest route makes par, and no attribute changes", async (t) => {
  const { board, status, ride, finishes, cell } = await puzzle(t, 'puzzle from="a1" to="d4"');
  const source = await board.run((element) => element.outerHTML);
  assert.equal(await board.text(".prompt"), "Reach d4. Par is 2 moves.");
  assert.equal(await cell("c5"), "c5");
  for (const route of ["b3 d4", "c2 d4"]) {
    await ride(route);
    assert.match(await status(), /that is par/);
    await board.press("Restart");
  }
  const finish = { kind: "path", moves: 2, par: 2, hints: 0, undos: 0, slips: 0 };
  assert.deepEqual(await finishes(), [
    { ...finish, squares: [0, 17, 27] },
    { ...finish, squares: [0, 10, 27] },
  ]);
  assert.equal(await board.run((element) => element.outerHTML), source);
});

test("wrong moves are refused, and a long way round is over par", async (t) => {
  const { board, status, ride, hint, finishes } = await puzzle(
    t,
    'puzzle from="a1" to="d4" blocked="c2"',
  );
  await ride("a2");
  assert.equal(await status(), "a2 is not one move from a1.");
  await ride("c2");
  assert.equal(await status(), "c2 is blocked.");
  await ride("b3 a5");
  await board.press("Undo");
  await ride("c1");
  assert.match(await hint(), /^Try (b3|e2)\. .* 4 moves in all/);
  await ride("e2 d4");
  assert.match(await status(), /4 moves, 2 over par.*1 hint used/);
  const [{ moves, hints, undos, slips }] = await finishes();
  assert.deepEqual([moves, hints, undos, slips], [4, 1, 1, 2]);
});

test("show me plays the answer, and finishes nothing", async (t) => {
  const { board, status, finishes } = await puzzle(t, 'puzzle from="a1" to="h8"');
  await board.press("Show me");
  assert.match(await status(), /^6 moves from a1 to h8/);
  await board.press("Let me try");
  assert.equal(await board.run((element) => element.steps), 0);
  assert.deepEqual(await finishes(), []);
});

test("hints continue the member's own moves, round a shaped board and home", async (t) => {
  const attributes = 'puzzle mode="tour" board="#..#/..../..../#..#"';
  const { status, ride, followHints, finishes } = await puzzle(t, attributes);
  assert.equal(await status(), "Click any square to start.");
  await ride("d3 b2 d3");
  assert.equal(await status(), "d3 has been visited.");
  await followHints();
  const [{ squares, moves, kind }] = await finishes();
  assert.deepEqual([kind, moves, new Set(squares).size], ["tour", 12, 12]);
  assert.deepEqual([squares[0], squares[1], squares[12]], [11, 5, 11]);
});

test("an open tour ends on its last square", async (t) => {
  const { ride, status, finishes } = await puzzle(
    t,
    'puzzle mode="tour" open size="4x3" from="a1"',
  );
  await ride("c2 a3 b1 d2 b3 c1 d3 b2 d1 c3");
  assert.equal(await status(), "On c3, with 1 square to go.");
  await ride("a2");
  assert.equal((await finishes())[0].moves, 11);
});

test("a lost position says why, and how far to go back", async (t) => {
  const { board, ride, hint, cell } = await puzzle(t, 'puzzle onward mode="tour" open from="d4"');
  await ride("b3");
  assert.equal(await cell("a1"), "a1, possible move, 1 move onward");
  await ride("c1");
  assert.match(await hint(), /^This position is lost\. Go back 1 move, to b3\. .*c2/);
  await board.press("Go back");
  assert.match(await hint(), /^Try/);
});

test("a dead start is lost at once, and a puzzle with no solution says so", async (t) => {
  const { board, ride, hint, status } = await puzzle(t, 'puzzle mode="tour" open size="7"');
  await ride("b1");
  assert.match(await hint(), /^There is no way from this start\. .*light/);
  await board.ask({ open: null });
  assert.match(await status(), /^This puzzle has no solution\. .*25 dark/);
  assert.equal(await hint(), await status());
});

test("in practice the tour is learnt, then ridden from any square", async (t) => {
  const attributes = 'puzzle="practice" mode="tour" pattern="diamonds"';
  const { board, status, ride, finishes } = await puzzle(t, attributes);
  assert.match(await board.text(".notes"), /Stage 1/);
  const tour = await board.run(async (element) =>
    Array.from((await element.result).squares, (at) => "abcdefgh"[at % 8] + ((at >> 3) + 1)),
  );
  await board.press("Test me");
  const place = tour.indexOf((await board.text(".prompt")).match(/from (\w\d)/)[1]);
  const order = [...tour.slice(place + 1), ...tour.slice(0, place + 1)];
  await ride(order.at(-2));
  assert.match(await status(), /^The tour does not go to/);
  await ride(order.join(" "));
  assert.equal(await status(), "Solved: all 64 squares! 1 slip.");
  assert.equal((await finishes())[0].kind, "practice");
});

test("a kind of tour that cannot be had does not spoil the puzzle", async (t) => {
  const { hint } = await puzzle(t, 'puzzle mode="tour" symmetry="quarter-turn" from="a1"');
  assert.match(await hint(), /^Try (b3|c2)/);
});

test("show me goes on from as many of the member's moves as can be kept", async (t) => {
  const { board, ride, status, cell } = await puzzle(t, 'puzzle mode="tour" open from="d4"');
  await ride("b3 c1");
  await board.press("Show me");
  await eventually(status, "A tour that keeps 1 move of yours.");
  await board.run((element) => Object.assign(element, { step: 63 }).step);
  assert.equal(await cell("b3"), "b3, number 2");
});
