// The one table of attributes, which are also the keys of a link, and how they are read.
import type { Request } from "../solver/answers.ts";
import { problem } from "../solver/problem.ts";

const BOARD = ["size", "blocked", "board"] as const;

/** The attributes that make up each mode's request. Rust reads their values. */
const REQUEST_ATTRIBUTES = {
  path: [...BOARD, "from", "to", "leaper"],
  tour: [...BOARD, "from", "open", "pattern", "symmetry", "piece", "seed", "time-limit"],
  trapped: ["numbering", "start", "leaper", "max-moves"],
  check: [...BOARD, "text", "piece"],
} as const;

export type ModeName = keyof typeof REQUEST_ATTRIBUTES;

type Reader<Value> = (text: string | null, name: string) => Value;

function refuse(name: string, text: string, wanted: string): never {
  const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  throw problem("bad-input", name, `${name}: "${shown}" is not allowed. Give ${wanted}.`);
}

/** Frameworks write `open="false"` for a flag that is off. */
export const isOn = (text: string | null): boolean =>
  text !== null && !/^\s*(false|0|no|off)\s*$/i.test(text);

/** The first choice is the default. */
const oneOf =
  <const Choice extends string>(...choices: [Choice, ...Choice[]]): Reader<Choice> =>
  (text, name) => {
    const wanted = text?.trim().toLowerCase() || choices[0];
    const choice = choices.find((known) => known === wanted);
    return choice ?? refuse(name, text ?? "", `one of: ${choices.join(", ")}`);
  };

const number =
  (wanted: string, allows: (value: number) => boolean): Reader<number | undefined> =>
  (text, name) => {
    if (!text?.trim()) return undefined;
    const value = Number(text);
    return Number.isFinite(value) && allows(value) ? value : refuse(name, text, wanted);
  };

const texts: Reader<Record<string, unknown>> = (text, name) => {
  if (!text?.trim()) return {};
  try {
    const parsed: unknown = JSON.parse(text);
    if (parsed && typeof parsed === "object" && !Array.isArray(parsed)) return { ...parsed };
  } catch {
    // Refused below, like any other value that is no object.
  }
  return refuse(name, text, 'a JSON object, as {"play": "Abspielen"}');
};

/** The attributes that say how the answer is shown. */
const READERS = {
  mode: oneOf("path", "tour", "trapped", "check"),
  autoplay: isOn,
  speed: number("steps a second, above 0", (speed) => speed > 0),
  step: number("a whole number from 0", (step) => Number.isInteger(step) && step >= 0),
  controls: oneOf("full", "playback", "none"),
  puzzle: (text) => isOn(text) && (text?.trim().toLowerCase() === "practice" ? "practice" : "free"),
  onward: isOn,
  theme: oneOf("auto", "light", "dark"),
  flipped: isOn,
  caption: (text) => text ?? "",
  "all-routes": isOn,
  queue: isOn,
  colouring: oneOf("auto", "time", "runs", "tessellation"),
  "show-key": isOn,
  strings: texts,
} satisfies Record<string, Reader<unknown>>;

export type Options = { [Name in keyof typeof READERS]: ReturnType<(typeof READERS)[Name]> };

export const isPosable = ({ mode }: Options): boolean => mode === "path" || mode === "tour";

/** The other modes ignore `puzzle`. */
export const isPuzzle = (options: Options): boolean => isPosable(options) && !!options.puzzle;

export type Attribute = keyof Options | (typeof REQUEST_ATTRIBUTES)[ModeName][number];

export const ATTRIBUTES = [
  ...new Set([...Object.keys(READERS), ...Object.values(REQUEST_ATTRIBUTES).flat()]),
] as Attribute[];

/** Changes of attribute. `null` removes one, and `""` sets a flag. */
export type Edits = Partial<Record<Attribute, string | null>>;

export type GetAttribute = (name: Attribute) => string | null;

/** An attribute that cannot be read keeps its value in `before`, and gives the error. */
export function readOptions(
  get: GetAttribute,
  before?: Options,
): { options: Options; error?: unknown } {
  let error: unknown;
  const entries = Object.entries(READERS).map(([name, read]: [string, Reader<unknown>]) => {
    try {
      return [name, read(get(name as Attribute), name)];
    } catch (refusal) {
      error ??= refusal;
      return [name, before ? before[name as keyof Options] : read(null, name)];
    }
  });
  return { options: Object.fromEntries(entries), error };
}

/** `max-moves` as `maxMoves`. */
export const fieldOf = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

export const attributeOf = (field: string): Attribute | undefined =>
  ATTRIBUTES.find((attribute) => fieldOf(attribute) === field);

/** An empty attribute counts as absent, as an empty form field does. */
export function readRequest({ mode, puzzle }: Options, get: GetAttribute): Request {
  const request: Record<string, string | boolean> = {};
  for (const name of REQUEST_ATTRIBUTES[mode]) {
    // Any knight's tour solves a puzzle, so its answer must not depend on a special kind.
    if (mode === "tour" && puzzle === "free" && (name === "symmetry" || name === "piece")) continue;
    const text = get(name);
    if (name === "open") request.open = isOn(text);
    else if (text && /\S/.test(text)) request[fieldOf(name)] = text;
  }
  return request;
}
