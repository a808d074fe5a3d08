import { coldCall } from "../lib/cold.mjs";
import { figure, megabytes, ms } from "../lib/rows.mjs";
import { collectGarbage } from "../lib/timing.mjs";
import { WORKLOADS } from "../lib/workloads.mjs";

const ROUNDS = 5;

async function measure(api, { solver, sizes, request, verify }) {
  const requests = [];
  for (const size of sizes) {
    const each = await request(size, api);
    verify(await api[solver](each), each);
    requests.push(each);
  }
  const costs = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [place, each] of requests.entries()) {
      await collectGarbage();
      const cost = await coldCall(solver, each);
      if (round === 0 || cost.time < costs[place].time) costs[place] = cost;
    }
  }
  return costs;
}

/** @param {string} solver the function of the API whose workloads make the case */
export const scaling = (solver) =>
  async function* (api) {
    for (const [name, workload] of Object.entries(WORKLOADS)) {
      if (workload.solver !== solver) continue;
      const { most = 12 } = workload;
      const [small, large] = await measure(api, workload);
      const [time, bytes] = [large.time / small.time, large.bytes / small.bytes];
      yield {
        work: `Tenfold: ${name}`,
        ours: `${ms(large.time)}, ${megabytes(large.bytes)}`,
        baseline: `A tenth: ${ms(small.time)}, ${megabytes(small.bytes)}`,
        result: `${figure(time)}× the time, ${figure(bytes)}× the memory`,
        target: `at most ${most}×`,
        met: Math.max(time, bytes) <= most,
      };
    }
  };
