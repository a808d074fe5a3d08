// The cost of one call on a fresh wasm instance, which has no memory left over from another.
import { once } from "node:events";
import { Worker } from "node:worker_threads";

/**
 * The worker shares this thread's compiled code, so a call made here first serves as its warm-up.
 * @param {string} solver the function of the API to call
 * @param {object} request
 * @returns {Promise<{ time: number, bytes: number }>}
 */
export async function coldCall(solver, request) {
  const worker = new Worker(new URL("cold-worker.mjs", import.meta.url), {
    workerData: { solver, request },
  });
  const [cost] = await once(worker, "message");
  await worker.terminate();
  return cost;
}
