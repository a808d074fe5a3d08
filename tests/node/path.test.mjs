import assert from "node:assert/strict";
import { test } from "node:test";
import { shortestPath } from "knight-errant";
import { assertShape, index, leaps } from "./support.mjs";

test("a1 to h8 takes 6 moves, by 108 routes (OEIS A120399)", async () => {
  const result = await shortestPath({ from: "a1", to: "h8" });
  assertShape(result, {
    width: Number,
    height: Number,
    distances: Int32Array,
    layers: Array,
    moves: Number,
    route: Uint32Array,
    routeCount: String,
  });
  const { width, height, distances, layers, moves, route, routeCount } = result;
  assert.deepEqual([width, height, distances.length, moves, routeCount], [8, 8, 64, 6, "108"]);
  assert.deepEqual(layers, [1, 2, 9, 20, 21, 10, 1]);
  assert.deepEqual([route[0], route.at(-1)], [0, 63]);
  assert.deepEqual(leaps(route, 8), Array(6).fill("1,2"));
});

test("(2,3) to (5,0) takes 2 moves", async () => {
  assert.equal((await shortestPath({ size: 6, from: [2, 3], to: [5, 0] })).moves, 2);
});

test("without an end there is the distance map alone", async () => {
  assert.deepEqual(await shortestPath({ size: 3, from: "a1" }), {
    width: 3,
    height: 3,
    distances: Int32Array.of(0, 3, 2, 3, -1, 1, 2, 1, 4),
    layers: [1, 2, 2, 2, 1],
    moves: null,
    route: new Uint32Array(),
    routeCount: null,
  });
});

test("an end that cannot be reached is -1, by no route", async () => {
  const { moves, route, routeCount } = await shortestPath({ size: 3, from: "a1", to: "b2" });
  assert.deepEqual([moves, route, routeCount], [-1, new Uint32Array(), "0"]);
});

test("the start is no moves from itself, by one route", async () => {
  const { moves, route, routeCount } = await shortestPath({ from: "e4", to: "e4" });
  assert.deepEqual([moves, route, routeCount], [0, Uint32Array.of(index("e4")), "1"]);
});

test("walls are -1, and the route goes round them", async () => {
  const { distances, route } = await shortestPath({ size: 3, from: "a1", to: "c1", blocked: "b3" });
  assert.deepEqual(distances, Int32Array.of(0, 3, 6, 5, -1, 1, 2, -1, 4));
  assert.deepEqual(route, Uint32Array.of(0, 5, 6, 1, 8, 3, 2));
});

test("a count past 2^53 is exact, and one past 2,000 digits is null", async () => {
  const corners = await shortestPath({ size: 100, from: "a1", to: [99, 99] });
  assert.deepEqual([corners.moves, corners.routeCount], [66, "7219428434016265740"]);
  const strip = await shortestPath({ size: [40_001, 8], from: "a1", to: [40_000, 0] });
  assert.deepEqual([strip.moves, strip.routeCount], [20_000, null]);
});

test("a leaper is a pair in either order, or its text", async () => {
  const request = { size: 10, from: "a1", to: "j10" };
  const zebra = await shortestPath({ ...request, leaper: [2, 3] });
  assert.deepEqual(new Set(leaps(zebra.route, 10)), new Set(["2,3"]));
  for (const leaper of [[3, 2], "2,3"]) {
    assert.deepEqual(await shortestPath({ ...request, leaper }), zebra);
  }
  // A wazir's routes are the orderings of 9 steps right and 9 up.
  const wazir = await shortestPath({ ...request, leaper: [0, 1] });
  assert.deepEqual([wazir.moves, wazir.routeCount], [18, "48620"]);
});
