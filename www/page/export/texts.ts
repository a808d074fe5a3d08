// The answer as text files. Rust writes every format that it also reads.
import type { Solution } from "../../element/session.ts";
import type { Widget } from "../../element/widget.ts";
import type {
  Board,
  CheckAnswer,
  PathAnswer,
  TourAnswer,
  WalkAnswer,
} from "../../solver/answers.ts";
import { count } from "../files.ts";
import type { Format } from "./formats.ts";
import { breathe, type Work } from "./work.ts";

/** A tour of so many squares, in its longest form, is still within the 32 MB that we can read back. */
const MOST_ENTRIES = 2_500_000;
const NUMBERS_AT_A_TIME = 50_000;

type Numbers = Int32Array | Float64Array;
type Write = (title: string, work: Work) => Promise<BlobPart[]>;

const KINDS = {
  moves: { name: "Moves", extension: "txt", type: "text/plain" },
  grid: { name: "CSV", extension: "csv", type: "text/csv" },
  json: { name: "JSON", extension: "json", type: "application/json" },
  bFile: { name: "b-file", extension: "b.txt", type: "text/plain" },
};

function format(kind: keyof typeof KINDS, about: string, entries: number, write: Write): Format {
  const { name, extension, type } = KINDS[kind];
  const limit = `Up to ${count(MOST_ENTRIES)} squares.`;
  return {
    name,
    extension,
    about,
    limit: `${limit} For more, use the Node module.`,
    obstacle:
      entries > MOST_ENTRIES &&
      `${limit} This has ${count(entries)}. Ask for less, or use the Node module.`,
    make: async ({ title }, work) => new Blob(await write(title, work), { type }),
  };
}

async function joined(numbers: Numbers, separator: string, work: Work): Promise<Blob[]> {
  const parts = [];
  for (let first = 0; first < numbers.length; first += NUMBERS_AT_A_TIME) {
    await breathe(work, first / numbers.length);
    const text = numbers.subarray(first, first + NUMBERS_AT_A_TIME).join(separator);
    parts.push(new Blob([first ? separator : "", text]));
  }
  return parts;
}

/** A result with the fields that the module gives it, written a little at a time. */
function resultJson(fields: Record<string, string | number | Numbers>): Write {
  return async (title, work) => {
    const parts: BlobPart[] = [];
    for (const [key, value] of Object.entries<(typeof fields)[string]>({
      ...(title && { title }),
      ...fields,
    })) {
      parts.push(parts.length > 0 ? ",\n" : "{\n", `  "${key}": `);
      if (typeof value === "object") parts.push("[", ...(await joined(value, ",", work)), "]");
      else parts.push(JSON.stringify(value));
    }
    return [...parts, "\n}\n"];
  };
}

function gridFormat(
  { run }: Widget,
  board: Board,
  about: string,
  numbers: () => Int32Array,
): Format {
  return format("grid", about, board.width * board.height, async (title, { signal }) => {
    const text = await run("writeGrid", [board, numbers(), title], { signal });
    // Without the mark, Excel reads the title in the system's old code page.
    return [/[^ -~]/.test(title) ? "\ufeff" : "", text];
  });
}

interface Ride {
  board: Board;
  squares: Uint32Array;
  closed: boolean;
  /** What the squares are, as in "The tour". */
  subject: string;
}

function rideFormats({ run }: Widget, { board, squares, closed, subject }: Ride): Format[] {
  if (squares.length === 0) return [];
  return [
    format("moves", `${subject}, square by square.`, squares.length, async (_, { signal }) => [
      await run("writeMoves", [board, squares, closed], { signal }),
    ]),
    format("json", `${subject} with its board.`, squares.length, async (title, { signal }) => [
      await run("writeMoves", [board, squares, closed, title], { signal }),
    ]),
  ];
}

function tourFormats(widget: Widget, ride: Ride, stepOf: Int32Array): Format[] {
  const numbers = (): Int32Array => stepOf.map((step) => (step < 0 ? step : step + 1));
  const grid = gridFormat(widget, ride.board, "The numbered grid, for a spreadsheet.", numbers);
  return ride.squares.length > 0 ? [...rideFormats(widget, ride), grid] : [];
}

function pathFormats(widget: Widget, { position: board, result }: PathAnswer): Format[] {
  const { width, height, route: squares, distances } = result;
  const map = resultJson({ width, height, distances });
  return [
    ...rideFormats(widget, { board, squares, closed: false, subject: "The route" }),
    ...(squares.length > 0 ? [] : [format("json", "Every distance.", distances.length, map)]),
    gridFormat(widget, board, "The grid of distances, for a spreadsheet.", () => distances),
  ];
}

function walkFormats({ run }: Widget, { result }: WalkAnswer): Format[] {
  const { status, moves, labels, x, y } = result;
  const inexact = labels
    .subarray(0, MOST_ENTRIES)
    .findIndex((label) => label > Number.MAX_SAFE_INTEGER);
  const tooHigh =
    inexact > 0 && `Labels are exact up to 2^53. Set Most moves to ${count(inexact - 1)} or fewer.`;
  return [
    format("moves", "The labels, in the order visited.", labels.length, async (_, work) => [
      ...(await joined(labels, ", ", work)),
      "\n",
    ]),
    format(
      "json",
      "Labels and coordinates.",
      labels.length,
      resultJson({ status, moves, labels, x, y }),
    ),
    format("bFile", "The sequence, for the OEIS.", labels.length, async (title, { signal }) => [
      await run("writeBFile", [labels, title], { signal }),
    ]),
  ].map((each) => ({ ...each, obstacle: tooHigh || each.obstacle }));
}

/** None for an empty board, or where the answer is that there is no tour. */
export function textFormats(widget: Widget, { mode, answer }: Solution): Format[] {
  if (answer.result === null) return [];
  const board = answer.position;
  switch (mode) {
    case "path":
      return pathFormats(widget, answer as PathAnswer);
    case "trapped":
      return walkFormats(widget, answer as WalkAnswer);
    case "tour": {
      const { result, stepOf } = answer as TourAnswer;
      if (result.status !== "found" || !stepOf) return [];
      return tourFormats(widget, { ...result, board, subject: "The tour" }, stepOf);
    }
    case "check": {
      const { result, sound: squares, stepOf } = answer as CheckAnswer;
      const subject = result.valid ? "The tour" : "The ride up to its fault";
      const closed = result.valid && result.closed;
      return tourFormats(widget, { board, squares, closed, subject }, stepOf);
    }
  }
}
