// Attributes to and from the part of an address after "#".
import { ATTRIBUTES, type Attribute, isOn } from "../element/options.ts";
import { type Attributes, entriesOf } from "./attributes.ts";

/** Characters of one value. Browsers take more, but mail and chat programs do not. */
export const LONGEST_LINKED = 16_000;

export interface Link {
  attributes: Attributes;
  /** The widget alone, for an iframe or a shared puzzle. */
  embed: boolean;
  /** Keys that are no attribute, as they were written, with their values. */
  strangers: [key: string, value: string][];
}

export function readLink(hash: string): Link {
  const attributes: Partial<Record<Attribute, string>> = {};
  const link: Link = { attributes, embed: false, strangers: [] };
  // A link copied out of HTML source has "&amp;" between its keys.
  const pairs = new URLSearchParams(hash.replace(/^#/, "").replaceAll("&amp;", "&"));
  for (const [key, value] of pairs) {
    const lower = key.trim().toLowerCase();
    const name = ATTRIBUTES.find((attribute) => attribute === lower);
    if (name) attributes[name] = value;
    else if (lower === "embed") link.embed = isOn(value);
    else if (lower || value) link.strangers.push([key, value]);
  }
  return link;
}

function escaped(value: string): string {
  const strict = new URLSearchParams({ v: value }).toString().slice(2);
  return strict.replace(/%(2C|2F|3A|7E)/g, (sequence) => decodeURIComponent(sequence));
}

export interface WrittenLink {
  /** With its "#". */
  hash: string;
  /** The attributes that are too long for a link. */
  leftOut: Attribute[];
}

export function writeLink(attributes: Attributes, embed = false): WrittenLink {
  const parts = embed ? ["embed"] : [];
  const leftOut: Attribute[] = [];
  // With its mode, no position has the empty link, which stands for the first example.
  for (const [name, value] of entriesOf({ mode: "path", ...attributes })) {
    const text = value.length > LONGEST_LINKED ? value : escaped(value);
    if (text.length > LONGEST_LINKED) leftOut.push(name);
    else parts.push(text ? `${name}=${text}` : name);
  }
  // Chat programs take punctuation at the end of a link to belong to the sentence.
  const hash = `#${parts.join("&")}`.replace(
    /[.,:~_*-]$/,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return { hash, leftOut };
}

/** Insertions, deletions and replacements from one word to the other. */
function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (const [line, letter] of [...from].entries()) {
    const next = [line + 1];
    for (let column = 0; column < to.length; column++) {
      const replaced = (row[column] ?? 0) + Number(letter !== to[column]);
      next.push(Math.min(replaced, (row[column + 1] ?? 0) + 1, (next[column] ?? 0) + 1));
    }
    row = next;
  }
  return row[to.length] ?? 0;
}

/** The attribute that a misspelt key most likely stands for. */
export function likelyMeant(key: string): Attribute | undefined {
  const word = key.slice(0, 40).toLowerCase();
  const most = word.length > 3 ? 2 : 1;
  const ranked = ATTRIBUTES.map((name) => ({ name, distance: editDistance(word, name) }))
    .filter(({ distance }) => distance <= most)
    .sort((a, b) => a.distance - b.distance);
  return ranked[0]?.name;
}
