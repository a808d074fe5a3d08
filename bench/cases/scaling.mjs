import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { figure, megabytes, ms } from "../lib/rows.mjs";
import { WORKLOADS } from "../lib/workloads.mjs";

const TENFOLD = fileURLToPath(new URL("../lib/tenfold.mjs", import.meta.url));

// Unless this is set, glibc recycles blocks under 32 MB, and only the larger result pays for new pages.
const env = { ...process.env, MALLOC_MMAP_THRESHOLD_: String(128 * 1024) };

/** @param {string} name of a workload */
const measure = (name) =>
  JSON.parse(execFileSync(process.execPath, [...process.execArgv, TENFOLD, name], { env }));

/** @param {string} solver the function of the API whose workloads make the case */
export const scaling = (solver) =>
  function* () {
    for (const [name, workload] of Object.entries(WORKLOADS)) {
      if (workload.solver !== solver) continue;
      const { most = 12 } = workload;
      const [small, large] = measure(name);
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
