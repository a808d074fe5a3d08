import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { pictured } from "../lib/boards.mjs";
import { speedUp } from "../lib/rows.mjs";
import { race } from "../lib/timing.mjs";
import { assertClosedTour } from "../lib/verify.mjs";

const PYTHON = process.env.PYTHON ?? "python3";
const CP_SAT = fileURLToPath(new URL("../baselines/cp_sat.py", import.meta.url));
const BOARDS = new URL("../../tests/data/shaped-boards.json", import.meta.url);

/** @param {import("../lib/boards.mjs").Board} board */
function cpSat({ size: [width], blocked }) {
  const open = [...blocked.keys()].filter((square) => blocked[square] === 0);
  const run = spawnSync(PYTHON, [CP_SAT], { input: JSON.stringify({ width, open }) });
  assert.equal(run.status, 0, String(run.stderr));
  return JSON.parse(String(run.stdout));
}

export async function* shapedBoards({ tour }) {
  if (spawnSync(PYTHON, ["-c", "import ortools"]).status !== 0) {
    yield {
      note: "shaped was skipped: `pip install ortools`, or set PYTHON to a Python that has it.",
    };
    return;
  }
  const boards = JSON.parse(readFileSync(BOARDS, "utf8"))
    .boards.filter((entry) => entry.closed_tour)
    .map((entry) => ({ name: entry.name, board: pictured(entry.board) }))
    .filter(({ board }) => board.size.every((side) => side >= 20 && side <= 50));
  // Such short calls would otherwise all end before the engine has optimised the solver.
  for (let round = 0; round < 20; round++) for (const { board } of boards) await tour(board);

  for (const { name, board } of boards) {
    const [ours] = await race([() => tour(board)], 15);
    const theirs = cpSat(board);
    assertClosedTour(ours.answer.squares, board);
    assertClosedTour(theirs.squares, board);
    yield speedUp({
      work: `Shaped board: ${name.replace(/(\d)x(\d)/, "$1×$2")}`,
      ours: ours.time,
      baseline: theirs.ms,
      against: "CP-SAT",
      target: 200,
    });
  }
}
