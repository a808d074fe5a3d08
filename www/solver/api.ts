import { compile } from "./compile.ts";
import { type Engine, instantiate } from "./engine.ts";
import { isProblem } from "./problem.ts";
import type {
  CheckRequest,
  CheckResult,
  PathRequest,
  PathResult,
  TourRequest,
  TourResult,
  WalkRequest,
  WalkResult,
} from "./types.ts";

/** An instance that has grown past this is dropped, to give its memory back. */
const MOST_KEPT_BYTES = 64 * 2 ** 20;

let kept: Engine | undefined;

/** A caller may reuse its object as soon as the call returns, so one that must wait is copied. */
function snapshot(request: unknown): unknown {
  try {
    return structuredClone(request);
  } catch {
    // It holds a function or a symbol, which Rust refuses by name.
    return request;
  }
}

async function solve<Result>(
  name: "shortestPath" | "tour" | "trapped" | "checkTour",
  request: unknown,
): Promise<Result> {
  const asked = kept ? request : snapshot(request);
  // Taken for the length of the call, and handed back only if it is still sound.
  const engine = kept ?? (await instantiate(await compile()));
  kept = undefined;
  let sound = true;
  try {
    return engine[name](asked);
  } catch (error) {
    // Anything but a refusal has unwound through Rust, and left its stack and heap in doubt.
    sound = isProblem(error);
    throw error;
  } finally {
    if (sound && engine.memoryBytes() <= MOST_KEPT_BYTES) kept = engine;
  }
}

/**
 * The distance from `from` to every square and, with `to`, a shortest route and how many there are.
 * Rejects with a `RequestError`.
 */
export function shortestPath(request: PathRequest): Promise<PathResult> {
  return solve("shortestPath", request);
}

/** A tour of every open square, or the proof that there is none. Rejects with a `RequestError`. */
export function tour(request: TourRequest = {}): Promise<TourResult> {
  return solve("tour", request);
}

/**
 * The walk of a piece that always jumps to the lowest label that it has not visited.
 * Rejects with a `RequestError`.
 */
export function trapped(request: WalkRequest = {}): Promise<WalkResult> {
  return solve("trapped", request);
}

/**
 * Reads a tour from text and judges it. A faulty tour is a result; text that is no tour at all
 * rejects with a `RequestError`.
 */
export function checkTour(request: CheckRequest): Promise<CheckResult> {
  return solve("checkTour", request);
}
