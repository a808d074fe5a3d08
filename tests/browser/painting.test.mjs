import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, visit } from "./support/club.mjs";
import { openChromium } from "./support/index.mjs";

async function withBrush(t, attributes) {
  const body = `<knight-board ${attributes}></knight-board>`;
  const { page, board } = await visit(t, openChromium, body, {
    viewport: { width: 1200, height: 900 },
  });
  await board.press("Walls");
  const moveTo = async (square) => {
    const { x, y } = await board.centre(square);
    await page.mouse.move(x, y);
  };
  async function stroke(first, ...rest) {
    await moveTo(first);
    await page.mouse.down();
    for (const square of rest) await moveTo(square);
    await page.mouse.up();
    await board.outcome();
  }
  return { page, board, moveTo, stroke };
}

test("the tour is solved again while the brush is still down", async (t) => {
  const { page, board, moveTo } = await withBrush(t, 'mode="tour"');
  await moveTo("d4");
  await page.mouse.down();
  await eventually(() => board.text(".summary"), /31 dark squares and 32 light.*1 of the light/);
  await moveTo("e4");
  await eventually(() => board.text(".summary"), /^A closed tour of 62 squares/);
  await page.mouse.up();
  assert.equal(await board.attribute("blocked"), "d4 e4");
});

test("a quick stroke leaves no gap, one from a wall erases, and each is undone whole", async (t) => {
  const { board, stroke } = await withBrush(t, 'mode="tour"');
  await stroke("c4", "f4");
  assert.equal(await board.attribute("blocked"), "c4 d4 e4 f4");
  await stroke("d4", "e4");
  assert.equal(await board.attribute("blocked"), "c4 f4");
  await board.press("Clear");
  assert.equal(await board.attribute("blocked"), null);
  for (const blocked of ["c4 f4", "c4 d4 e4 f4", null]) {
    await board.press("Undo");
    assert.equal(await board.attribute("blocked"), blocked);
  }
});

test("the ends of a route cannot be painted over", async (t) => {
  const { board, stroke } = await withBrush(t, 'from="b1" to="d1"');
  await stroke("a1", "e1");
  assert.equal(await board.attribute("blocked"), "a1 c1 e1");
  assert.equal(await board.outcome(), "found");
});

test("a wall ends a pattern and displaces the start, and undo brings both back", async (t) => {
  const { board, stroke } = await withBrush(t, 'mode="tour" pattern="diamonds" from="d4"');
  const state = () => Promise.all(["pattern", "from"].map((name) => board.attribute(name)));
  await stroke("d4", "e4");
  assert.deepEqual([await state(), await board.outcome()], [[null, null], "found"]);
  await board.press("Undo");
  assert.deepEqual(await state(), ["diamonds", "d4"]);
});

test("a random tour stays random on a painted board", async (t) => {
  const { board, stroke } = await withBrush(t, 'mode="tour" pattern="random" seed="7"');
  await stroke("d4", "e4");
  assert.deepEqual(
    [await board.attribute("pattern"), await board.attribute("seed")],
    ["random", "7"],
  );
});

test("a large painting is kept in the compact form", async (t) => {
  const { board, stroke } = await withBrush(t, 'mode="tour" size="100"');
  await stroke("10,10", "90,10", "90,90", "10,90", "10,20", "80,20", "80,80");
  const written = await board.attribute("board");
  assert.match(written, /^100x100~[\w-]{1667}$/);
  const bits = Buffer.from(written.slice(8), "base64url");
  const isWall = (x, y) => (bits[(100 * y + x) >> 3] >> (7 - ((100 * y + x) & 7))) & 1;
  assert.deepEqual([isWall(50, 10), isWall(50, 11), isWall(80, 80)], [1, 0, 1]);
  assert.deepEqual([await board.attribute("size"), await board.attribute("blocked")], [null, null]);
});

test("undecided offers to try longer", async (t) => {
  const attributes = 'mode="tour" size="500" blocked="d4 e4" time-limit="1"';
  const { board } = await visit(t, openChromium, `<knight-board ${attributes}></knight-board>`);
  assert.match(await board.text(".summary"), /^Undecided/);
  await board.press("Try for 10 s");
  assert.equal(await board.attribute("time-limit"), "10000");
});

test("an open tour is offered only where there is one", async (t) => {
  const { board } = await withBrush(t, 'mode="tour" blocked="a1"');
  assert.equal(await board.text(".offers"), "Show an open tour");
  await board.ask({ blocked: "a1 h8" });
  assert.equal(await board.text(".offers"), "");
});

test("a new size stretches a shape", async (t) => {
  const { board } = await withBrush(t, 'mode="tour" board="#../.../..."');
  const size = await board.control("Size");
  await size.fill("6");
  await size.press("Enter");
  assert.equal(await board.attribute("blocked"), "a5 b5 a6 b6");
});
