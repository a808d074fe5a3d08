// Judges of the module's answers. They share no code with it.
import assert from "node:assert/strict";

/** The index of a square such as "e4", on a board of at most 26 files. */
export const index = (name, width = 8) =>
  (Number(name.slice(1)) - 1) * width + name.charCodeAt(0) - 97;

export const indices = (names, width) => names.split(" ").map((name) => index(name, width));

/** A move's two steps, shorter first: "1,2" for a knight's. */
export function leap(from, to, width) {
  const files = Math.abs((from % width) - (to % width));
  const ranks = Math.abs(Math.floor(from / width) - Math.floor(to / width));
  return `${Math.min(files, ranks)},${Math.max(files, ranks)}`;
}

export const leaps = (squares, width) =>
  Array.from(squares.slice(1), (square, before) => leap(squares[before], square, width));

/** Every open square once, by knight's moves, and `closed` telling the truth. */
export function assertTour({ status, width, height, closed, squares }, blocked = []) {
  assert.equal(status, "found");
  const all = Uint32Array.from({ length: width * height }, (_, square) => square);
  const open = all.filter((square) => !blocked.includes(square));
  assert.deepEqual(squares.slice().sort(), open);
  assert.deepEqual(new Set(leaps(squares, width)), new Set(["1,2"]));
  assert.equal(closed, leap(squares.at(-1), squares[0], width) === "1,2");
}

/** A plain object with these fields and no others, each of the class given. */
export function assertShape(result, classes) {
  assert.equal(Object.getPrototypeOf(result), Object.prototype);
  const found = Object.entries(result).map(([key, value]) => [key, value?.constructor ?? value]);
  assert.deepEqual(Object.fromEntries(found), classes);
}

export function assertReason({ code, message, values, squares }) {
  assert.match(code, /^[a-z]+(-[a-z]+)*$/);
  assert.match(message, /\w \w/);
  assert.doesNotMatch(message, /[{}]/, "a value was left out of the message");
  assert.equal(Object.getPrototypeOf(values), Object.prototype);
  for (const value of Object.values(values)) assert.match(typeof value, /^(number|string)$/);
  assert.ok(Array.isArray(squares) && squares.every(Number.isInteger));
}

/** Gives the error, once it is seen to be a refusal of `field` with `code`. */
export async function refusal(promise, code, field) {
  const error = await promise.then(
    () => assert.fail("the request was answered"),
    (thrown) => thrown,
  );
  assert.ok(error instanceof Error);
  assert.deepEqual({ code: error.code, field: error.field }, { code, field }, error.message);
  assert.ok(error.message.includes(field), `"${error.message}" does not name ${field}`);
  return error;
}

/** The closed tour of the chess automaton "the Turk", as public listings give it. */
export const TURK =
  "d4 f5 d6 e8 c7 a8 b6 a4 b2 d1 f2 h1 g3 h5 g7 e6 f8 d7 b8 a6 b4 a2 c1 e2 g1 h3 f4 d3 c5 e4 c3 d5 " +
  "e3 c4 e5 c6 d8 b7 a5 b3 a1 c2 e1 g2 h4 g6 h8 f7 h6 g4 h2 f1 d2 b1 a3 b5 a7 c8 e7 g8 f6 h7 g5 f3";

export const asPairs = ({ squares, width }) =>
  Array.from(squares, (square) => `(${square % width}, ${Math.floor(square / width)})`).join(" ");
