// The one worker that every board on a page shares, and the queue for it.
import { source } from "#worker";
import type { Position } from "./answers.ts";
import { compile } from "./compile.ts";
import { performHere } from "./fallback.ts";
import { MOST_KEPT_BYTES, startInstant } from "./instant.ts";
import type { Inputs, JobName, Order, Output } from "./jobs.ts";
import { asProblem, type Problem, problem } from "./problem.ts";
import type { Report } from "./worker.ts";

export interface Watcher {
  signal?: AbortSignal;
  preview?(position: Position): void;
  progress?(fraction: number): void;
}

interface Task {
  order: Order;
  watcher: Watcher;
  resolve(output: unknown): void;
  reject(problem: Problem): void;
}

/** Unwanted work this young is left to finish, which is cheaper than a new worker. */
const GRACE_MS = 100;

const queue: Task[] = [];
let active: { task: Task; since: number } | undefined;
let worker: Worker | undefined;
let state: "none" | "starting" | "ready" | "forbidden" = "none";
let sourceUrl: string | undefined;
let hasEverStarted = false;

/** Runs one of the jobs in jobs.ts. It rejects with a `Problem`, and nothing else. */
export async function run<Name extends JobName>(
  name: Name,
  inputs: Inputs<Name>,
  watcher: Watcher = {},
): Promise<Output<Name>> {
  await startInstant();
  const output = await new Promise((resolve, reject) => {
    const task = { order: { name, inputs }, watcher, resolve, reject };
    if (watcher.signal?.aborted) return abandon(task);
    watcher.signal?.addEventListener("abort", () => abandon(task));
    queue.push(task);
    dispatch();
  });
  return output as Output<Name>;
}

function abandon(task: Task): void {
  task.reject(problem("cancelled", "", "Cancelled."));
  if (queue.includes(task)) queue.splice(queue.indexOf(task), 1);
  if (active?.task !== task || !worker) return;
  const wait = active.since + GRACE_MS - performance.now();
  setTimeout(() => active?.task === task && finish(true), wait);
}

function dispatch(): void {
  if (active || queue.length === 0 || state === "starting") return;
  if (state === "none") {
    state = "starting";
    startWorker().catch(lose);
    return;
  }
  const task = queue.shift();
  if (!task) return;
  active = { task, since: performance.now() };
  if (worker) {
    try {
      worker.postMessage(task.order);
    } catch {
      lose();
    }
    return;
  }
  performHere(task.order)
    .then(task.resolve, (error: unknown) => task.reject(asProblem(error)))
    .finally(() => setTimeout(() => finish(false)));
}

async function startWorker(): Promise<void> {
  const module = await compile();
  sourceUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const started = new Worker(sourceUrl);
  worker = started;
  started.onmessage = ({ data }: MessageEvent<Report>) => worker === started && receive(data);
  const onFault = (event: Event): void => {
    event.preventDefault();
    if (worker === started) lose();
  };
  started.onerror = onFault;
  started.onmessageerror = onFault;
  started.postMessage(module);
}

function receive(report: Report): void {
  const task = active?.task;
  const watcher = task?.watcher.signal?.aborted ? undefined : task?.watcher;
  switch (report.kind) {
    case "ready":
      state = "ready";
      hasEverStarted = true;
      dispatch();
      break;
    case "unusable":
      lose();
      break;
    case "preview":
      watcher?.preview?.(report.position);
      break;
    case "progress":
      watcher?.progress?.(report.fraction);
      break;
    case "done":
      task?.resolve(report.output);
      finish(report.memory > MOST_KEPT_BYTES);
      break;
    case "refused":
      task?.reject(Object.assign(new Error(report.problem.message), report.problem));
      finish(report.memory > MOST_KEPT_BYTES || report.problem.code === "failed");
      break;
  }
}

/** If no worker has ever started, the site forbids them. Otherwise one task pays for the loss. */
function lose(): void {
  const task = hasEverStarted && state === "starting" ? queue.shift() : active?.task;
  task?.reject(asProblem(undefined));
  finish(true, hasEverStarted ? "none" : "forbidden");
}

function finish(endWorker: boolean, then: typeof state = "none"): void {
  active = undefined;
  if (endWorker) {
    worker?.terminate();
    worker = undefined;
    state = then;
  }
  dispatch();
}
