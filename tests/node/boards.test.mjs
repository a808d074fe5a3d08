// Every way to write a square, a size and walls.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { checkTour, shortestPath, tour } from "knight-errant";
import { asPairs, assertTour, indices } from "./support.mjs";

for (const square of ["e4", "E4", "4,3", "(4, 3)", [4, 3]]) {
  test(`the square ${inspect(square)} is index 34 of a board 10 wide`, async () => {
    const size = [10, 8];
    assert.equal((await shortestPath({ size, from: square })).distances.indexOf(0), 34);
    assert.equal((await shortestPath({ size, from: "a1", to: square })).route.at(-1), 34);
    assert.equal((await shortestPath({ size, from: "a1", blocked: [square] })).distances[34], -1);
    assert.equal((await tour({ size, from: square })).squares[0], 34);
  });
}

test("the files after z are aa, ab and so on", async () => {
  for (const [from, x] of Object.entries({ z1: 25, aa1: 26, AB1: 27, zz1: 701, aaa1: 702 })) {
    assert.equal((await shortestPath({ size: [800, 3], from })).distances.indexOf(0), x);
  }
});

for (const [size, sides] of [
  [undefined, [8, 8]],
  [6, [6, 6]],
  ["6", [6, 6]],
  ...["10x8", "10 × 8", "10X8", [10, 8]].map((form) => [form, [10, 8]]),
]) {
  test(`the size ${inspect(size)} is ${sides.join(" by ")}`, async () => {
    for (const result of [await shortestPath({ size, from: "a1" }), await tour({ size })]) {
      assert.deepEqual([result.width, result.height], sides);
    }
  });
}

// No turn or flip of the board leaves these two walls in place.
const SIZE = [7, 6];
const WALLS = indices("a1 g2", 7);
const mask = Uint8Array.from({ length: 42 }, (_, square) => (WALLS.includes(square) ? 200 : 0));
const ROWS = [".......", ".......", ".......", ".......", "......#", "#......"];
const bits = Buffer.from([0b1000_0000, 0b0000_0100, 0, 0, 0, 0]).toString("base64url");

for (const [name, board] of Object.entries({
  "a list of names": { size: SIZE, blocked: ["a1", "g2"] },
  "a mixed list with a repeat": { size: SIZE, blocked: [[0, 0], "6,1", "A1"] },
  "one string": { size: SIZE, blocked: "a1 g2" },
  "one string with commas": { size: SIZE, blocked: "A1, G2" },
  bytes: { size: SIZE, blocked: mask },
  "a view into a larger buffer": {
    size: SIZE,
    blocked: Buffer.from([1, ...mask, 1]).subarray(1, 43),
  },
  "a picture with slashes": { board: ROWS.join("/") },
  "a picture in lines": { board: `${ROWS.join("\n")}\n` },
  "a picture in Windows lines": { board: ROWS.join("\r\n") },
  "a link's form": { board: `7x6~${bits}` },
})) {
  test(`walls as ${name} mean the same to all three functions`, async () => {
    const { width, height, distances } = await shortestPath({ ...board, from: "d4" });
    assert.deepEqual([width, height], SIZE);
    assert.deepEqual(
      [...distances.keys()].filter((square) => distances[square] === -1),
      WALLS,
    );
    const found = await tour({ ...board, timeLimit: 600_000 });
    assertTour(found, WALLS);
    const check = await checkTour({ ...board, text: asPairs(found) });
    assert.deepEqual([check.valid, check.squares], [true, found.squares]);
  });
}

test("an empty list of walls, or an undefined field, is the same as none", async () => {
  const plain = await shortestPath({ from: "a1" });
  for (const blocked of [[], "", new Uint8Array(64), undefined]) {
    const absent = { to: undefined, leaper: undefined, board: undefined };
    assert.deepEqual(await shortestPath({ from: "a1", blocked, ...absent }), plain);
  }
});
