// Fingers on a phone. Only Chromium's driver sends touches that a page scrolls by.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, eventually, frames, PHONE, visit } from "./support/club.mjs";
import { openChromium } from "./support/index.mjs";

const STEPS = 8;

async function onPhone(t, attributes) {
  const body = `<div style="height:200px"></div><knight-board ${attributes}></knight-board>
    <div style="height:2000px"></div>`;
  const { page, board } = await visit(t, openChromium, body, PHONE);
  // Half-way down, so that the page could move either way.
  await page.evaluate(() => scrollTo(0, 150));
  await board.drawn();
  await frames(page);
  const devtools = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });

  /** Each finger is a pair of squares: where it lands, and where it lifts. */
  async function swipe(...fingers) {
    const ways = [];
    for (const [from, to] of fingers) ways.push([await board.centre(from), await board.centre(to)]);
    const at = (share) =>
      ways.map(([from, to], id) => ({
        id,
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      }));
    for (let count = 1; count <= ways.length; count++)
      await send("touchStart", at(0).slice(0, count));
    for (let step = 1; step <= STEPS; step++) await send("touchMove", at(step / STEPS));
    await send("touchEnd", []);
    await frames(page);
    await board.outcome();
  }

  async function tap(square) {
    const { x, y } = await board.centre(square);
    await page.touchscreen.tap(x, y);
    await board.outcome();
  }

  const scrolled = () => page.evaluate(() => scrollY !== 150);
  const assertStill = async () =>
    assert.deepEqual(await page.evaluate(() => [scrollY, visualViewport.scale]), [150, 1]);
  return { page, board, swipe, tap, scrolled, assertStill };
}

for (const [name, attributes] of [
  ["an empty board", ""],
  ["a puzzle", 'puzzle from="a1" to="h8"'],
  ["the endless board", 'mode="trapped" max-moves="20"'],
]) {
  test(`one finger swiping over ${name} scrolls the page, and selects nothing`, async (t) => {
    const { board, swipe, scrolled } = await onPhone(t, attributes);
    const state = async () => [await board.run((each) => each.outerHTML), await board.text()];
    const before = await state();
    await swipe([
      [2, 1],
      [2, 4],
    ]);
    await eventually(scrolled);
    assert.deepEqual(await state(), before);
  });
}

test("tap and tap sets both ends, and the page stays still", async (t) => {
  const { board, tap, assertStill } = await onPhone(t, "");
  await tap("b1");
  await tap("c3");
  assert.match(await board.text(), /1 move from b1 to c3/);
  await assertStill();
});

test("a finger drags either end of a route, and the page stays still", async (t) => {
  const { board, swipe, assertStill } = await onPhone(t, 'from="a1" to="h8"');
  await swipe(["a1", "a6"]);
  await swipe(["h8", "b4"]);
  assert.match(await board.text(), /1 move from a6 to b4/);
  await assertStill();
});

test("a member solves a puzzle by a drag, a tap, and tap and tap", async (t) => {
  const { board, swipe, tap, assertStill } = await onPhone(t, 'puzzle from="a1" to="d7"');
  await swipe(["a1", "b3"]);
  assert.match(await board.text(), /On b3/);
  await tap("c5");
  await tap("c5");
  await tap("d7");
  assert.match(await board.text(), /Solved in 3 moves/);
  await assertStill();
});

test("two fingers zoom and move the board, and one still scrolls the page", async (t) => {
  const { board, swipe, scrolled, assertStill } = await onPhone(t, "");
  const fitted = await board.rect("d4");
  await swipe(["d4", "c3"], ["e5", "f6"]);
  const zoomed = await board.rect("d4");
  assertNear(zoomed.width / fitted.width, 3, 0.05, "the zoom");
  await swipe(["d4", "d5"], ["e4", "e5"]);
  assertNear((await board.rect("d4")).y, zoomed.y - zoomed.height, 2, "the top of d4");
  assert.equal(await board.attribute("from"), null);
  await assertStill();
  await swipe(["d3", "d4"]);
  await eventually(scrolled);
});

test("a finger paints walls while the brush is on, and scrolls once it is off", async (t) => {
  const { page, board, swipe, tap, scrolled, assertStill } = await onPhone(t, 'from="a1"');
  const flipBrush = async () => {
    await (await board.control("Walls")).tap();
    await page.evaluate(() => scrollTo(0, 150));
    await frames(page);
  };
  await flipBrush();
  await swipe(["d2", "d5"]);
  await tap("g7");
  assert.equal(await board.attribute("blocked"), "d2 d3 d4 d5 g7");
  await assertStill();
  await flipBrush();
  await swipe(["f2", "f5"]);
  await eventually(scrolled);
  assert.equal(await board.attribute("blocked"), "d2 d3 d4 d5 g7");
});

test("a pinch with the brush on zooms, and paints nothing", async (t) => {
  const { page, board, swipe } = await onPhone(t, 'from="a1"');
  await (await board.control("Walls")).tap();
  await page.evaluate(() => scrollTo(0, 150));
  await frames(page);
  const fitted = await board.rect("d4");
  await swipe(["d4", "c3"], ["e5", "f6"]);
  assertNear((await board.rect("d4")).width / fitted.width, 3, 0.05, "the zoom");
  assert.equal(await board.attribute("blocked"), null);
});
