import { ms } from "../lib/rows.mjs";
import { paintedBoards } from "../painted-boards.mjs";

export async function* painted(api) {
  const { boards, decided, found, impossible, medianMs, slowestMs } = await paintedBoards(api);
  const count = (number) => number.toLocaleString("en");
  yield {
    work: `${count(boards)} painted boards: ${count(found)} toured, ${count(impossible)} refuted`,
    ours: `Median ${ms(medianMs)}, slowest ${ms(slowestMs)}`,
    result: `${count(decided)} decided within 500 ms`,
    target: "99.5%",
    met: decided >= 0.995 * boards,
  };
}
