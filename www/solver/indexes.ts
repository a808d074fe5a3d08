// Tables that let a frame cost what is visible, not what was solved.
import type { WalkResult } from "./types.ts";

export const RUN_LENGTH = 256;

/** For each square, its last place in `squares`, or -1. */
export function stepsBySquare(squares: ArrayLike<number>, area: number): Int32Array {
  const steps = new Int32Array(area).fill(-1);
  for (let step = 0; step < squares.length; step++) steps[squares[step] ?? 0] = step;
  return steps;
}

/** The box round each run of moves, both ends included. A walk's area is too large for an array. */
export function boxRuns({ x, y, moves }: WalkResult): Int32Array {
  const boxes = new Int32Array(4 * (Math.floor(moves / RUN_LENGTH) + 1));
  for (let first = 0; first <= moves; first += RUN_LENGTH) {
    boxes.set(boxOf(x, y, first, Math.min(first + RUN_LENGTH, moves)), (4 * first) / RUN_LENGTH);
  }
  return boxes;
}

/** Left, bottom, right and top of the squares from step `first` to step `last`. */
export function boxOf(
  x: Int32Array,
  y: Int32Array,
  first: number,
  last: number,
): [number, number, number, number] {
  let left = x[first] ?? 0;
  let bottom = y[first] ?? 0;
  let right = left;
  let top = bottom;
  for (let step = first; step <= last; step++) {
    left = Math.min(left, x[step] ?? 0);
    right = Math.max(right, x[step] ?? 0);
    bottom = Math.min(bottom, y[step] ?? 0);
    top = Math.max(top, y[step] ?? 0);
  }
  return [left, bottom, right, top];
}
