// What the galleries hold. The first example of each mode is what its tab opens on.
import type { ModeName } from "../../element/options.ts";
import type { Attributes } from "../attributes.ts";
import { readLink } from "../link.ts";
import { SAMPLES } from "./samples.ts";

export interface Example {
  name: string;
  /** One line on what to notice. */
  note: string;
  attributes: Attributes;
  /** A smaller stand-in to draw the thumbnail from. */
  miniature?: Attributes;
  /** Does more than show the position. */
  opens?: "brush" | "demonstration";
}

export interface Group {
  title: string;
  /** The shapes are made at the size that the visitor picks. */
  examples: readonly Example[] | "shapes";
}

type Row = [name: string, note: string, link: string, more?: Partial<Example>];

const small = (link: string): Partial<Example> => ({ miniature: readLink(link).attributes });

function group(mode: ModeName, title: string, rows: Row[]): Group {
  const examples = rows.map(([name, note, link, more]): Example => {
    const { attributes } = readLink(link);
    const plays = "puzzle" in attributes || more?.opens ? {} : { autoplay: "" };
    return { name, note, attributes: { mode, ...attributes, ...plays }, ...more };
  });
  return { title, examples };
}

/** The squares of these files, from one rank up to another. */
const wall = (files: string, first: number, last: number): string[] =>
  [...files].flatMap((file) =>
    Array.from({ length: last - first + 1 }, (_, up) => file + (first + up)),
  );

const WALLS = [...wall("de", 1, 12), ...wall("hi", 5, 16), ...wall("lm", 1, 12)].join("+");

// biome-ignore format: a row to an example
const PATHS = [
  group("path", "Searches", [
    ["Corner to corner", "Each colour is one more move from the start.", "from=a1&to=h8"],
    ["Every shortest route", "All of them at once, and their exact number.", "from=a1&to=h8&all-routes"],
    ["So near, so far", "From a corner, one step along the diagonal takes four moves.", "from=a1&to=b2&all-routes"],
    ["Round the walls", "A knight leaps a thin wall, but not one two squares thick.", `size=16&from=a1&to=p1&blocked=${WALLS}`],
    ["Out of reach", "Two blocked squares seal off a corner.", "from=a1&to=h8&blocked=f7+g6"],
    ["One square at a time", "Breadth-first search as it is taught, with its queue.", "size=6&from=a1&to=f6&queue"],
    ["Distance map", "From far off, the rings round a knight are octagons.", "size=61&from=30,30"],
    ["A million squares", "The count of shortest routes is still exact.", "size=1000&from=a1&to=999,700&all-routes", small("size=100&to=99,70")],
  ]),
  group("path", "Other leapers", [
    ["Camel", "Leaping 1 and 3, it never leaves its colour.", "size=15&from=h8&leaper=1,3"],
    ["Zebra", "Leaping 2 and 3, it needs five moves to go one square.", "size=12&from=f6&to=g6&leaper=2,3&all-routes"],
    ["A long leaper", "Leaping 7 and 12, it weaves a carpet.", "size=161&from=80,80&leaper=7,12"],
  ]),
  group("path", "Puzzles", [
    ["Across the board", "Reach the far corner in par.", "from=a1&to=h8&puzzle"],
    ["Through the gaps", "The direct way is shut. Find the shortest that is left.", "from=b1&to=g7&blocked=c3+d2+d4+e4+e5+f5+e6+c6&puzzle"],
  ]),
];

// biome-ignore format: a row to an example
const TOURS: Group[] = [
  group("tour", "Tours", [
    ["Closed tour", "Every square once, then home. Click any square to start there.", "size=8"],
    ["Paint your own", "Drag to paint walls. The tour is solved again as you go.", "size=12&blocked=f6+g6+f7+g7", { opens: "brush" }],
    ["Open tour", "An odd board has no closed tour, but it has open ones.", "size=5&open"],
    ["Another one", "No blocks and no pattern: a different tour for every seed.", "size=24&pattern=random&seed=1"],
    ["Three ranks", "The smallest board three squares high with a closed tour.", "size=10x3"],
    ["Sixteen million squares", "4096×4096. Zoom in until you can read the moves.", "size=4096", small("size=256")],
  ]),
  group("tour", "Diamonds and squares", [
    ["U, U, C, C", "Four stages of sixteen moves: a tour that you can learn by heart.", "pattern=diamonds"],
    ["The Koltanowski demonstration", "Full screen, for a club night: the audience names the square.", "pattern=diamonds&from=e4", { opens: "demonstration" }],
    ["Koltanowski practice", "Learn the tour, then ride it from a random square with no line.", "pattern=diamonds&puzzle=practice"],
    ["Alternating", "The shape changes at every quadrant: diamond, square, diamond.", "pattern=diamonds-alternating&colouring=runs"],
    ["One key, repeated", "The outlined pattern tiles any board whose sides are multiples of 8.", "size=32&pattern=diamonds&show-key"],
    ["Tessellation", "Fill in every diamond and square, and the tour is a mosaic.", "size=16&pattern=diamonds&colouring=tessellation"],
  ]),
  group("tour", "Magic and symmetry", [
    ["Magic 16×16", "Watch every row, column and diagonal climb to 2056.", "size=16&pattern=magic"],
    ["Semi-magic 8×8", "Rows and columns make 260, but the diagonals do not.", "pattern=magic"],
    ["Half-turn", "Turn the board upside down, and the tour is the same.", "symmetry=half-turn"],
    ["Quarter-turn", "Four quarters, each the last one turned through a right angle.", "size=10&symmetry=quarter-turn"],
  ]),
  group("tour", "Mixed moves", [
    ["Knight and wazir", "A leap, then one step along a rank or file, in turn.", "piece=knight-wazir"],
    ["Knight and fers", "A leap, then one diagonal step, in turn.", "piece=knight-fers"],
    ["Knight and king", "A leap, then a king's step, straight or diagonal.", "piece=knight-king"],
  ]),
  group("tour", "Impossible, and why", [
    ["Odd board", "One colour has a square too many.", "size=7"],
    ["Four ranks", "However long the board, its outer ranks forbid a closed tour.", "size=8x4"],
    ["A dead start", "On 7×7 an open tour must start on the colour of the corners.", "size=7&open&from=b1"],
    ["No quarter-turn on 8×8", "It takes a side of 6, 10, 14 and so on.", "symmetry=quarter-turn"],
  ]),
  { title: "Shapes", examples: "shapes" },
  group("tour", "Puzzles", [
    ["A first tour", "Twenty-five squares, with the onward moves counted for you.", "size=5&open&from=a1&puzzle&onward"],
    ["There and back", "All of 6×6, and home again.", "size=6&from=a1&puzzle"],
    ["The little cross", "Twelve squares, and hardly a choice.", "size=4&blocked=a1+d1+a4+d4&from=b1&puzzle"],
  ]),
];

// biome-ignore format: a row to an example
const WALKS = [
  group("trapped", "Numberings", [
    ["The spiral", "Always to the lowest free square, until there is none.", ""],
    ["The quadrant", "Numbered in shells from a corner, the walk is soon over.", "numbering=shells"],
    ["Diagonals", "The same corner, numbered along its diagonals.", "numbering=diagonals"],
    ["Diamond", "A spiral stood on its point.", "numbering=diamond"],
  ]),
  group("trapped", "Other starts and leapers", [
    ["Another start", "Begin a few squares out, and the walk is a different one.", "start=11"],
    ["Camel", "Leaping 1 and 3, it uses one colour only.", "leaper=1,3"],
    ["Zebra", "Leaping 2 and 3, it leaves a coarser weave.", "leaper=2,3"],
    ["A very long walk", "Leaping 1 and 12, it lasts for 646,727 moves.", "leaper=1,12", small("max-moves=8000")],
    ["Never trapped", "A wazir just follows the spiral, so the walk stops at its limit.", "leaper=0,1&max-moves=400"],
  ]),
];

const CHECKS: Group[] = [
  {
    title: "Samples",
    examples: SAMPLES.map(({ name, note, text }) => ({
      name,
      note,
      attributes: { mode: "check", autoplay: "", text },
    })),
  },
];

export const GALLERIES: Record<ModeName, readonly Group[]> = {
  path: PATHS,
  tour: TOURS,
  trapped: WALKS,
  check: CHECKS,
};

export function firstExample(mode: ModeName): Attributes {
  const examples = GALLERIES[mode][0]?.examples;
  return (examples !== "shapes" && examples?.[0]?.attributes) || { mode };
}
