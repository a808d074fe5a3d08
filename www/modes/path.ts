import type { PathAnswer } from "../solver/answers.ts";
import { clamp } from "../view/camera.ts";
import { drawSearch } from "../view/search.ts";
import { indexOf, pointOf } from "../view/squares.ts";
import { BOARD_CONTROLS, boardScene, nameOf, namesOf, sizeControl } from "./board.ts";
import type { Control, Mode, Note, Scene, Setting } from "./mode.ts";
import { byLayer, byQueue } from "./path-order.ts";

/** A longer count of routes gets a line of its own. */
const LONGEST_COUNT_IN_A_SENTENCE = 24;
const LONGEST_QUEUED_SIDE = 32;

function summary({ position, result }: PathAnswer, { request, words }: Setting): string {
  const { moves, layers, routeCount } = result;
  // A square that was asked for by its numbers would be a stranger under its name.
  const asAsked = (end: "from" | "to"): string =>
    /[a-z]/i.test(String(request[end]))
      ? nameOf(position, position[end] ?? 0)
      : `(${pointOf(position, position[end] ?? 0).join(", ")})`;
  const [from, to] = [asAsked("from"), asAsked("to")];
  const squares = words.squares(layers.reduce((sum, count) => sum + count, 0));
  if (moves === null) {
    return words.say("path.map", { from, squares, moves: words.moves(layers.length - 1) });
  }
  if (moves < 0) return words.say("path.unreachable", { from, to, squares });
  const values = { from, to, moves: words.moves(moves) };
  if (routeCount === null) return words.say("path.countless", values);
  return routeCount.length > LONGEST_COUNT_IN_A_SENTENCE
    ? words.say("path.vast", { ...values, digits: routeCount.length })
    : words.say("path.found", { ...values, count: BigInt(routeCount) });
}

function scene(answer: PathAnswer, setting: Setting): Scene {
  const { options, words } = setting;
  const { position, result, queue } = answer;
  const { route, routeCount, distances } = result;
  const order = options.queue && queue ? byQueue(answer, queue, words) : byLayer(answer, words);
  const notes: Note[] = [];
  if (route.length > 1)
    notes.push({ label: words.say("path.route"), text: namesOf(position, route) });
  if (routeCount && routeCount.length > LONGEST_COUNT_IN_A_SENTENCE) {
    notes.push({ label: words.say("path.count"), text: routeCount });
  }
  return {
    ...boardScene(position),
    steps: order.steps,
    coda: route.length > 1 ? clamp(0.35 * (route.length - 1), 0.5, 4) : undefined,
    summary: summary(answer, setting),
    negative: result.moves === -1,
    handles: (["from", "to"] as const).flatMap((attribute) => {
      const square = position[attribute];
      return square === undefined ? [] : [{ attribute, point: pointOf(position, square) }];
    }),
    pace: () => Math.max(1.6, order.steps / order.seconds),
    draw: (frame) => drawSearch(frame, answer, order, options["all-routes"]),
    narrate: order.narrate,
    notes: (step) => [...order.notes(step), ...(step === order.steps ? notes : [])],
    describe(point, step) {
      const square = indexOf(position, point);
      const distance = distances[square] ?? -1;
      return [
        square === position.from && words.say("square.start"),
        square === position.to && words.say("square.end"),
        distance > 0 && order.foundAt(square) <= step && words.moves(distance),
      ];
    },
  };
}

export const path: Mode<PathAnswer> = {
  needs: "from",
  scene,
  painted: ({ from = -1, to = -1 }, walls) => (walls[from] || walls[to] ? undefined : {}),
  prompt: ({ from, to }) => (from ? (to ? "prompt.again" : "prompt.to") : "prompt.from"),
  click: (name, { from, to }) => (from && !to ? { to: name } : { from: name, to: null }),
  controls(_, position) {
    const small = !position || Math.max(position.width, position.height) <= LONGEST_QUEUED_SIDE;
    const queue: Control[] = small ? [{ kind: "flag", attribute: "queue" }] : [];
    return [
      sizeControl(position),
      { kind: "field", attribute: "from" },
      { kind: "field", attribute: "to" },
      { kind: "flag", attribute: "all-routes" },
      ...queue,
      { kind: "field", attribute: "leaper", example: "1,2", folded: true },
      ...BOARD_CONTROLS,
    ];
  },
};
