/**
 * Breadth-first search in typed arrays. A border of walls saves every bounds test, a byte a square
 * keeps the hot data small, the moves are unrolled, and two small frontiers stand in for the queue.
 *
 * @param {import("../lib/boards.mjs").Board & { from: number[], leaper?: number[] }} request
 * @returns {{ distances: Int32Array, layers: number[] }}
 */
export function distanceMap({ size: [width, height], blocked, from, leaper: [a, b] = [1, 2] }) {
  const border = Math.max(a, b);
  const stride = width + 2 * border;
  const rowStart = (y) => (y + border) * stride + border;
  const closed = new Uint8Array(stride * (height + 2 * border)).fill(1);
  for (let y = 0; y < height; y++) {
    if (blocked) closed.set(blocked.subarray(y * width, (y + 1) * width), rowStart(y));
    else closed.fill(0, rowStart(y), rowStart(y) + width);
  }

  const padded = new Int32Array(closed.length).fill(-1);
  // As long as the worst case needs; the pages that are never touched cost nothing.
  let frontier = new Int32Array(width * height);
  let next = new Int32Array(width * height);
  frontier[0] = rowStart(from[1]) + from[0];
  closed[frontier[0]] = 1;
  const moves = Int32Array.of(a * stride + b, a * stride - b, b * stride + a, b * stride - a);
  const layers = [];
  for (let count = 1; count > 0; [frontier, next] = [next, frontier]) {
    const distance = layers.push(count) - 1;
    count = spread(frontier, count, distance, moves, closed, padded, next);
  }

  for (let y = 0; y < height; y++) padded.copyWithin(y * width, rowStart(y), rowStart(y) + width);
  return { distances: padded.subarray(0, width * height), layers };
}

/** Writes one layer's distances, and puts the layer after it in `next`. Returns that one's size. */
function spread(frontier, count, distance, moves, closed, distances, next) {
  let found = 0;
  const [p, q, r, s] = [moves[0], moves[1], moves[2], moves[3]];
  for (let i = 0; i < count; i++) {
    const square = frontier[i];
    distances[square] = distance;
    found = visit(square + p, closed, next, found);
    found = visit(square + q, closed, next, found);
    found = visit(square + r, closed, next, found);
    found = visit(square + s, closed, next, found);
    found = visit(square - p, closed, next, found);
    found = visit(square - q, closed, next, found);
    found = visit(square - r, closed, next, found);
    found = visit(square - s, closed, next, found);
  }
  return found;
}

/** Takes its state as arguments, which the engine keeps in registers. A closure is slower. */
function visit(square, closed, next, found) {
  if (closed[square] !== 0) return found;
  closed[square] = 1;
  next[found] = square;
  return found + 1;
}
