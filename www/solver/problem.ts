import type { RequestError } from "./types.ts";

/** Why the board has no answer: a refused request, or one of the ways that solving can stop. */
export interface Problem extends Omit<RequestError, "code"> {
  code: RequestError["code"] | "cancelled" | "failed" | "unavailable";
}

export function problem(code: Problem["code"], field: string, message: string): Problem {
  return Object.assign(new Error(message), { code, field });
}

export function isProblem(error: unknown): error is Problem {
  return error instanceof Error && "field" in error;
}

/** Anything that is not a refusal has unwound through Rust: a lack of memory, or a fault of ours. */
export function asProblem(error: unknown): Problem {
  if (isProblem(error)) return error;
  const message =
    "The solver stopped, perhaps for lack of memory. Try again, or try a smaller board.";
  return problem("failed", "", message);
}
