// A position, as the page passes it round: the attributes of a <knight-board>.
import { widgetOf } from "../element/inside.ts";
import {
  ATTRIBUTES,
  type Attribute,
  type Edits,
  type Options,
  readOptions,
} from "../element/options.ts";
import type { KnightBoardElement } from "../element/public.ts";

/** `""` is a flag that is on. */
export type Attributes = Readonly<Partial<Record<Attribute, string>>>;

/** The question comes before the way that it is shown, and the longest values come last. */
const FIRST: Attribute[] = ["mode", "size", "pattern", "numbering", "leaper", "from", "to"];
const LAST: Attribute[] = ["caption", "blocked", "board", "text", "strings"];
const ORDER = [
  ...new Set([...FIRST, ...ATTRIBUTES.filter((name) => !LAST.includes(name)), ...LAST]),
];

export function entriesOf(attributes: Attributes): [Attribute, string][] {
  return ORDER.flatMap((name): [Attribute, string][] => {
    const value = attributes[name];
    return value === undefined ? [] : [[name, value]];
  });
}

export function edited(attributes: Attributes, edits: Edits): Attributes {
  const entries = Object.entries({ ...attributes, ...edits });
  return Object.fromEntries(entries.filter(([, value]) => typeof value === "string"));
}

export const attributesOf = (element: Element): Attributes =>
  edited({}, Object.fromEntries(ORDER.map((name) => [name, element.getAttribute(name)])));

export const areSame = (a: Attributes, b: Attributes): boolean =>
  ORDER.every((name) => a[name] === b[name]);

export const optionsOf = (attributes: Attributes): Options =>
  readOptions((name) => attributes[name] ?? null).options;

/** Sets these and removes the others. It touches no name but the element's own. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const name of ORDER) {
    const value = attributes[name];
    if (value === undefined) element.removeAttribute(name);
    else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
  }
}

export function createBoard(attributes: Attributes): KnightBoardElement {
  const board = document.createElement("knight-board") as KnightBoardElement;
  setAttributes(board, attributes);
  return board;
}

/** A board that is described at more length than this is rewritten in the form that links use. */
const LONGEST_KEPT_BOARD = 120;

export function compacted(element: Element, attributes: Attributes): Attributes {
  const { size, blocked = "", board = "" } = attributes;
  const isCompact = !blocked && board.slice(0, 16).includes("~");
  if (isCompact || blocked.length + board.length <= LONGEST_KEPT_BOARD) return attributes;
  // In `check`, a list of walls without a size leaves the size to the text.
  if (!board && !size && optionsOf(attributes).mode === "check") return attributes;
  const request = Object.entries({ size, blocked, board }).filter(([, value]) => value);
  try {
    const { editor } = widgetOf(element);
    return edited(
      attributes,
      editor.compact(Object.fromEntries(request) as Record<string, string>),
    );
  } catch {
    // A board that cannot be read travels as it was typed, and the element says what is wrong.
    return attributes;
  }
}
