import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

setFlagsFromString("--expose-gc");
const gc = runInNewContext("gc");

/** Twice, because a collection frees its buffers in the background and the next one waits for it. */
export async function collectGarbage() {
  gc();
  await setImmediate();
  gc();
}

/**
 * Runs the contenders in turn, round after round, so that a busy moment falls on all alike.
 * The fastest round counts, since whatever else the machine does can only add time.
 *
 * @param {Array<() => unknown>} contenders
 * @returns {Promise<Array<{ time: number, answer: unknown }>>} milliseconds, and the last answer
 */
export async function race(contenders, rounds = 7) {
  const results = contenders.map(() => ({ time: Number.POSITIVE_INFINITY, answer: undefined }));
  for (let round = 0; round < rounds; round++) {
    for (const [place, contender] of contenders.entries()) {
      const result = results[place];
      result.answer = undefined;
      await collectGarbage();
      const start = performance.now();
      result.answer = await contender();
      result.time = Math.min(result.time, performance.now() - start);
    }
  }
  return results;
}
