// Solving on the main thread, where a site forbids workers. Lower limits keep the tab alive.
import type { Position, Request, TourAnswer } from "./answers.ts";
import { compile } from "./compile.ts";
import { instantiate } from "./engine.ts";
import { type Order, perform } from "./jobs.ts";
import { problem } from "./problem.ts";

const MOST_SQUARES = 2 ** 20;
const MOST_MOVES = 1_000_000;
const LONGEST_TEXT = 1_000_000;
const LONGEST_SEARCH_MS = 500;

function refuse(field: string, limit: string): never {
  const cause = `this site forbids workers, so the limit here is ${limit}.`;
  const cure = "Allow worker-src blob: in its Content-Security-Policy, or use an iframe.";
  throw problem("too-large", field, `${field}: ${cause} ${cure}`);
}

/** Rust reads the value and refuses it if it is bad; this only has to see that it is large. */
const amount = (value: unknown): number => Number(String(value).replace(/[ ,_]/g, ""));

function capped({ name, inputs }: Order): Order {
  const request = { ...(inputs[0] as Request) };
  if (name === "tour" || name === "advise") {
    if (amount(request.timeLimit ?? Infinity) > LONGEST_SEARCH_MS) {
      request.timeLimit = LONGEST_SEARCH_MS;
    }
  } else if (name === "trapped") {
    request.maxMoves ??= MOST_MOVES;
    if (amount(request.maxMoves) > MOST_MOVES) refuse("maxMoves", "1,000,000 moves");
  } else if (name === "check") {
    if (String(request.text).length > LONGEST_TEXT) refuse("text", "1 MB");
  } else return { name, inputs };
  return { name, inputs: [request, ...inputs.slice(1)] };
}

function preview({ width, height }: Position): void {
  if (width * height > MOST_SQUARES) refuse("size", "1,048,576 squares");
}

/** Each job gets an instance of its own, so that neither a trap nor its memory outlives it. */
export async function performHere(order: Order): Promise<unknown> {
  const output = perform({ engine: await instantiate(await compile()), preview }, capped(order));
  // "Undecided" would offer to try for longer again, which cannot be done here.
  const { timeLimit = 0 } = order.inputs[0] as Request;
  const isUndecided = order.name === "tour" && (output as TourAnswer).result.status === "undecided";
  if (isUndecided && amount(timeLimit) > LONGEST_SEARCH_MS) refuse("timeLimit", "500 ms");
  return output;
}
