// Finding things in a walk through its runs' boxes, without reading all of it.
import type { Point, WalkAnswer } from "../solver/answers.ts";
import { boxOf, RUN_LENGTH } from "../solver/indexes.ts";
import { type Box, boxAt } from "./camera.ts";

/** The first and last step of each run, up to step `last`, that comes into `box`. */
export function runsIn({ runs }: WalkAnswer, box: Box, last: number): [number, number][] {
  const found: [number, number][] = [];
  for (let first = 0, at = 0; first <= last; first += RUN_LENGTH, at += 4) {
    if ((runs[at] ?? 0) > box.right || (runs[at + 2] ?? 0) < box.left) continue;
    if ((runs[at + 1] ?? 0) > box.top || (runs[at + 3] ?? 0) < box.bottom) continue;
    found.push([first, Math.min(first + RUN_LENGTH - 1, last)]);
  }
  return found;
}

/** The step, up to `last`, at which a square is visited. */
export function stepAt(walk: WalkAnswer, point: Point, last: number): number | undefined {
  const { x, y } = walk.result;
  for (const [first, end] of runsIn(walk, boxAt(point), last)) {
    for (let step = first; step <= end; step++) {
      if (x[step] === point[0] && y[step] === point[1]) return step;
    }
  }
  return undefined;
}

function boxUpTo({ result, runs }: WalkAnswer, last: number): number[] {
  const whole = Math.floor(last / RUN_LENGTH);
  const edges = boxOf(result.x, result.y, whole * RUN_LENGTH, last);
  for (let at = 0; at < 4 * whole; at++) {
    const side = at & 3;
    edges[side] = (side < 2 ? Math.min : Math.max)(edges[side] ?? 0, runs[at] ?? 0);
  }
  return edges;
}

/** Steps between the boxes that the camera passes through grow by this factor. */
const GROWTH = 1.5;
const FIRST_BOX = 8;

/** A box round the walk so far, which widens smoothly and a little ahead of it. */
export function extentOf(walk: WalkAnswer): (time: number) => Box {
  const { moves } = walk.result;
  const margin = Math.max(...walk.position.moves.flat());
  const boxes: number[][] = [];
  const stepOfBox = (place: number): number => Math.min(moves, FIRST_BOX * (GROWTH ** place - 1));
  const boxOfPlace = (place: number): number[] => {
    boxes[place] ??= boxUpTo(walk, Math.min(moves, Math.ceil(stepOfBox(place)) + 1));
    return boxes[place];
  };
  return (time) => {
    const place = Math.log(1 + time / FIRST_BOX) / Math.log(GROWTH);
    const [near, far] = [boxOfPlace(Math.floor(place) + 1), boxOfPlace(Math.floor(place) + 2)];
    const edge = (side: number): number =>
      (near[side] ?? 0) + ((far[side] ?? 0) - (near[side] ?? 0)) * (place % 1);
    const room = Math.max(margin, (edge(2) - edge(0)) / 40);
    return {
      left: edge(0) - room,
      bottom: edge(1) - room,
      right: edge(2) + room,
      top: edge(3) + room,
    };
  };
}
