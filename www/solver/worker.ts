// The worker's side: it is sent the compiled module, then one order at a time.
import type { Position } from "./answers.ts";
import { type Engine, instantiate } from "./engine.ts";
import { type Order, perform } from "./jobs.ts";
import { asProblem, type Problem } from "./problem.ts";

export type Report =
  | { kind: "ready" }
  | { kind: "unusable" }
  | { kind: "preview"; position: Position }
  | { kind: "progress"; fraction: number }
  | { kind: "done"; output: unknown; memory: number }
  | { kind: "refused"; problem: Omit<Problem, "name">; memory: number };

const PROGRESS_EVERY_MS = 100;

let engine: Engine | undefined;
let lastProgress = 0;

function report(message: Report, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

function buffersIn(value: unknown, found = new Set<Transferable>()): Set<Transferable> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (value && typeof value === "object" && !Array.isArray(value)) {
    for (const field of Object.values(value)) buffersIn(field, found);
  }
  return found;
}

function reportProgress(fraction: number): void {
  const now = performance.now();
  if (now - lastProgress < PROGRESS_EVERY_MS) return;
  lastProgress = now;
  report({ kind: "progress", fraction });
}

function work(engine: Engine, order: Order): void {
  lastProgress = performance.now();
  try {
    const preview = (position: Position): void => report({ kind: "preview", position });
    const output = perform({ engine, preview }, order);
    report({ kind: "done", output, memory: engine.memoryBytes() }, [...buffersIn(output)]);
  } catch (error) {
    // A cloned Error loses its own fields, so they travel in a plain object.
    const problem = asProblem(error);
    const memory = engine.memoryBytes();
    report({ kind: "refused", problem: { ...problem, message: problem.message }, memory });
  }
}

const giveUp = (): void => report({ kind: "unusable" });

addEventListener("messageerror", giveUp);
addEventListener("message", ({ data }: MessageEvent<unknown>) => {
  if (engine) return work(engine, data as Order);
  instantiate(data as WebAssembly.Module).then((fresh) => {
    engine = fresh;
    engine.onProgress(reportProgress);
    report({ kind: "ready" });
  }, giveUp);
});
