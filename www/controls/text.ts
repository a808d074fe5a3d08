// The box for a pasted tour or a board's picture, and files dropped or opened in its place.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Attribute } from "../element/options.ts";
import type { Widget } from "../element/widget.ts";
import { typedIn } from "./buttons.ts";

/** A browser takes seconds to lay out much more than this. */
const LONGEST_SHOWN = 50_000;
/** One byte more than can be read, so that Rust refuses a larger file without it being loaded. */
const MOST_BYTES_LOADED = 32 * 2 ** 20 + 1;
const TYPING_PAUSE_MS = 400;

export async function openFile(widget: Widget, file: File | undefined): Promise<void> {
  if (!file) return;
  try {
    const text = new Uint8Array(await file.slice(0, MOST_BYTES_LOADED).arrayBuffer());
    widget.editor.edit({ text: await widget.run("decode", [{ text }]) });
  } catch (error) {
    widget.session.refuse(error);
  }
}

export function fileButton(widget: Widget): TemplateResult {
  const opened = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    openFile(widget, input.files?.[0]);
    // So that the same file, once corrected, can be opened again.
    input.value = "";
  };
  return html`<label class="file"><input type="file" class="unseen" @change=${opened}>${widget.words.say("file")}</label>`;
}

const typing = new WeakMap<Widget, number>();

export function textBox(
  widget: Widget,
  attribute: Attribute,
  example: string,
  invalid: boolean,
): TemplateResult {
  const { host, editor, words } = widget;
  const text = host.getAttribute(attribute) ?? "";
  const long = text.length > LONGEST_SHOWN;
  const enter = (typed: string): void => {
    clearTimeout(typing.get(widget));
    if (typed !== (host.getAttribute(attribute) ?? "")) editor.enter(attribute, typed || null);
  };
  const typed = (event: Event): void => {
    clearTimeout(typing.get(widget));
    const value = typedIn(event);
    typing.set(
      widget,
      setTimeout(() => enter(value), TYPING_PAUSE_MS),
    );
  };
  const pasted = (event: ClipboardEvent): void => {
    const clip = event.clipboardData?.getData("text/plain") ?? "";
    if (clip.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    enter(clip);
  };
  return html`<textarea rows=${attribute === "text" ? 7 : 4} wrap="off" spellcheck="false"
    autocapitalize="off" aria-invalid=${invalid} aria-describedby=${invalid ? "problem" : nothing}
    placeholder=${long ? words.say("text.long", { count: text.length }) : example}
    .value=${long ? "" : text} @input=${typed} @paste=${pasted}
    @change=${(event: Event) => enter(typedIn(event))}></textarea>`;
}
