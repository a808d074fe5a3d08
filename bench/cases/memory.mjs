import { maze } from "../lib/boards.mjs";
import { coldCall } from "../lib/cold.mjs";
import { figure, megabytes } from "../lib/rows.mjs";

export async function* memory() {
  const walk = await coldCall("trapped", { leaper: [0, 100], maxMoves: 1_000_000 });
  yield {
    work: "Memory for a million moves of the (0,100) leaper",
    ours: megabytes(walk.bytes),
    target: "200 MB",
    met: walk.bytes <= 200e6,
  };
  for (const [name, solver, request] of [
    ["a route across 4096×4096", "shortestPath", { size: 4096, from: "a1", to: [4095, 4095] }],
    [
      "a route through a 4096×4096 maze",
      "shortestPath",
      { ...maze(4096), from: "a1", to: [0, 4091] },
    ],
    ["a closed tour of 4096×4096", "tour", { size: 4096 }],
  ]) {
    const { bytes } = await coldCall(solver, request);
    yield {
      work: `Memory for ${name}`,
      ours: megabytes(bytes),
      result: `${figure(bytes / 4096 ** 2)} bytes a square`,
      target: "24 bytes a square",
      met: bytes <= 24 * 4096 ** 2,
    };
  }
}
