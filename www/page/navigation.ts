// Keeps the element, the address and the browser's history in step, and each tab's position.
import { widgetOf } from "../element/inside.ts";
import { ATTRIBUTES, type Edits, type ModeName } from "../element/options.ts";
import type { Widget } from "../element/widget.ts";
import { problem } from "../solver/problem.ts";
import {
  type Attributes,
  areSame,
  attributesOf,
  compacted,
  edited,
  optionsOf,
  setAttributes,
} from "./attributes.ts";
import { firstExample } from "./gallery/examples.ts";
import { type Link, likelyMeant, readLink, writeLink } from "./link.ts";

/** Safari throws after 100 changes of address in 30 seconds. */
const REWRITE_EVERY_MS = 400;

export class Navigation {
  readonly widget: Widget;
  embed = false;
  /** The misspelt keys of the link that was opened, until the position changes. */
  strangers: Link["strangers"] = [];

  readonly #tabs = new Map<ModeName, Attributes>();
  /** What the address stands for. */
  #addressed: Attributes = {};
  /** The last position that was too long for its link, so that Back can return to it. */
  #overlong: { hash: string; attributes: Attributes } | undefined;
  #cooling: number | undefined;

  constructor(
    readonly board: Element,
    readonly changed: () => void,
  ) {
    this.widget = widgetOf(board);
  }

  start(): void {
    const edits = new MutationObserver(() => this.#followElement());
    edits.observe(this.board, { attributeFilter: ATTRIBUTES });
    for (const type of ["knight-result", "knight-error"]) {
      // Later, since an error can come in the middle of `open`, before its entry is pushed.
      this.board.addEventListener(type, () => queueMicrotask(() => this.#followElement()));
    }
    addEventListener("hashchange", () => {
      this.#rememberTab();
      this.#followAddress();
    });
    this.#followAddress();
  }

  get attributes(): Attributes {
    return attributesOf(this.board);
  }

  get mode(): ModeName {
    return optionsOf(this.attributes).mode;
  }

  /** Shows another position in the present theme. Back returns from it, unless it replaces. */
  open(position: Attributes, entry: "push" | "replace" = "push"): void {
    const { theme } = optionsOf(this.attributes);
    const attributes = edited(position, { theme: theme === "auto" ? null : theme });
    const isNew = !areSame(attributes, this.attributes) || this.strangers.length > 0;
    if (!this.#refused) this.#write("replaceState");
    this.#rememberTab();
    this.#show(attributes);
    if (isNew && entry === "push") this.#write("pushState", true);
  }

  openTab(mode: ModeName): void {
    if (mode !== this.mode) this.open(this.#tabs.get(mode) ?? firstExample(mode));
    // A mode that cannot be read counts as the first tab's, and a click on that tab mends it.
    else this.edit({ mode });
  }

  /** Changes the position that shows, with no entry in the history. */
  edit(edits: Edits): void {
    setAttributes(this.board, edited(this.attributes, edits));
  }

  /** Reads each misspelt key as the one that it is nearest to, or else leaves it out. */
  mendLink(): void {
    const mended = this.strangers.flatMap(([key, value]) => {
      const name = likelyMeant(key);
      return name ? [[name, value]] : [];
    });
    this.open({ ...Object.fromEntries(mended), ...this.attributes });
  }

  /** Whether the board has named a field that it cannot take. */
  get #refused(): boolean {
    const { pending, problem } = this.widget.session;
    return !pending && !!problem?.field;
  }

  #rememberTab(): void {
    this.#tabs.set(this.mode, this.#refused ? this.#addressed : this.attributes);
  }

  #show(attributes: Attributes, strangers: Link["strangers"] = []): void {
    const { widget } = this;
    this.strangers = strangers;
    setAttributes(this.board, attributes);
    widget.editor.brush = false;
    widget.stage.aim = undefined;
    widget.invalidate();
    widget.refresh();
    const [key] = strangers[0] ?? [];
    if (key !== undefined) widget.session.refuse(unknownKey(key));
    else if (!widget.session.pending) this.#rewind();
    this.changed();
  }

  /** The answer was already there, so nothing else starts it afresh. */
  #rewind(): void {
    const { game, options } = this.widget;
    if (game || this.widget.session.problem) return;
    this.widget.command((timeline) => timeline.begin(options.autoplay, options.step));
  }

  #followAddress(): void {
    const { attributes, embed, strangers } = readLink(location.hash);
    const isBare = Object.keys(attributes).length + strangers.length === 0;
    const linked = isBare ? firstExample("path") : attributes;
    this.embed = embed;
    this.#addressed = this.#overlong?.hash === location.hash ? this.#overlong.attributes : linked;
    this.#show(this.#addressed, strangers);
  }

  #followElement(): void {
    if (!areSame(this.attributes, this.#addressed)) {
      this.strangers = [];
      if (this.#cooling === undefined) this.#writeAndCool();
    }
    this.changed();
  }

  #writeAndCool(): void {
    this.#cooling = undefined;
    this.widget.refresh();
    // An edit waits for its answer, so that a reload never lands on one that was refused.
    if (this.widget.session.pending || this.#refused) return;
    if (areSame(this.attributes, this.#addressed)) return;
    this.#write("replaceState");
    this.#cooling = setTimeout(() => this.#writeAndCool(), REWRITE_EVERY_MS);
  }

  #write(method: "pushState" | "replaceState", always = false): void {
    const { attributes } = this;
    if (!always && areSame(attributes, this.#addressed)) return;
    const { hash, leftOut } = writeLink(compacted(this.board, attributes), this.embed);
    if (leftOut.length > 0) this.#overlong = { hash, attributes };
    else if (this.#overlong?.hash === hash) this.#overlong = undefined;
    this.#addressed = attributes;
    try {
      history[method](null, "", hash);
    } catch {
      // A browser that refuses the change still shows the board, and Share still has the link.
    }
  }
}

function unknownKey(key: string): Error {
  const meant = likelyMeant(key);
  const shown = key.length > 40 ? `${key.slice(0, 40)}…` : key;
  const advice = meant ? `Did you mean "${meant}"?` : `The keys are: ${ATTRIBUTES.join(", ")}.`;
  return problem("bad-input", key, `${shown}: a link has no such key. ${advice}`);
}
