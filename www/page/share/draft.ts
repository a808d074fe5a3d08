// What is about to be shared: the position with the coach's options, and all that is made from it.
import { widgetOf } from "../../element/inside.ts";
import type { Edits } from "../../element/options.ts";
import { isPuzzle } from "../../element/options.ts";
import type { KnightBoardElement } from "../../element/public.ts";
import {
  type Attributes,
  attributesOf,
  compacted,
  createBoard,
  edited,
  optionsOf,
  setAttributes,
} from "../attributes.ts";
import { count } from "../files.ts";
import { LONGEST_LINKED, writeLink } from "../link.ts";
import { asPuzzle, puzzleWarning } from "../puzzle.ts";
import { ownSite, type Site, typedSite } from "./address.ts";
import { IFRAME_WIDTH, iframeSnippet, scriptSnippet } from "./snippets.ts";
import { OWN_SCRIPT } from "./source.ts";
import type { Way } from "./ways.ts";

/** Room for the longer messages that come as a puzzle is played. */
const SPARE_HEIGHT = 24;

/** The same for every position, so it is kept while the page is open. */
export const publishing = { address: "", ownCopy: false };

export class Draft {
  readonly preview: KnightBoardElement = createBoard({});
  readonly own: Site = ownSite(location.href, OWN_SCRIPT);

  /** With all that a puzzle leaves out, in case it stops being one. */
  #chosen: Attributes;

  constructor(board: Element) {
    this.#chosen = compacted(board, attributesOf(board));
    this.edit({});
  }

  get attributes(): Attributes {
    return attributesOf(this.preview);
  }

  edit(edits: Edits): void {
    this.#chosen = edited(this.#chosen, edits);
    const options = optionsOf(this.#chosen);
    const posed = isPuzzle(options) && options.puzzle === "free";
    setAttributes(this.preview, posed ? asPuzzle(this.#chosen) : this.#chosen);
    widgetOf(this.preview).refresh();
  }

  get site(): Site {
    return typedSite(publishing.address) ?? this.own;
  }

  /** Whether the snippet loads a copy of the script from beside the club's own page. */
  get ownCopy(): boolean {
    return publishing.ownCopy || this.site.only !== undefined;
  }

  text(way: Exclude<Way, "file">): string {
    const { attributes, site } = this;
    // Round a puzzle, the page's tools and gallery would give the answer away.
    const alone = way === "iframe" || isPuzzle(optionsOf(attributes));
    const link = site.page + writeLink(attributes, alone).hash;
    if (way === "link") return link;
    if (way === "iframe") return iframeSnippet(attributes, link, this.#iframeHeight());
    return scriptSnippet(attributes, this.ownCopy ? "knight-errant.js" : site.script, link);
  }

  /** The preview's own height, were its board as wide as the iframe. */
  #iframeHeight(): number {
    const { preview } = this;
    const { width, height } = widgetOf(preview).stage.shot;
    const board = width ? ((IFRAME_WIDTH - (preview.offsetWidth - width)) * height) / width : 0;
    return 10 * Math.ceil((preview.offsetHeight - height + board + SPARE_HEIGHT) / 10);
  }

  /** What is wrong with the position itself, however it is shared. */
  get fault(): string | undefined {
    const widget = widgetOf(this.preview);
    const { problem, pending } = widget.session;
    const puzzle = isPuzzle(optionsOf(this.attributes));
    if (pending) return puzzle ? "Not yet known to have a solution. Still checking…" : undefined;
    if (problem) return `Visitors will get this error in place of the board. ${problem.message}`;
    return puzzle ? puzzleWarning(widget) : undefined;
  }

  warnings(way: Way): string[] {
    if (way === "file") return [];
    const subject = { link: "This link", snippet: "The link inside it", iframe: "This iframe" }[
      way
    ];
    const { only } = this.site;
    const warnings = writeLink(this.attributes).leftOut.map(
      (name) =>
        `${subject} leaves out the ${name}, which is too long for an address (over ${count(LONGEST_LINKED)} characters). The snippet's board and the offline file hold all of it.`,
    );
    if (publishing.address.trim() && !typedSite(publishing.address)) {
      warnings.push("Public address: that is no web address. Give one like example.org/knight/.");
    }
    if (only) {
      warnings.push(
        `${subject} works only on ${only}. Type the address where this page is published, or share the offline file.`,
      );
    }
    return warnings;
  }
}
