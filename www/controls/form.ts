// A mode's controls, drawn from its table.
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { html, noChange, nothing, type TemplateResult } from "lit/html.js";
import { fieldOf, isOn } from "../element/options.ts";
import type { StringKey } from "../element/strings.ts";
import type { Widget } from "../element/widget.ts";
import type { Control } from "../modes/mode.ts";
import { asProblem } from "../solver/problem.ts";
import { button, checkbox, toggle, typedIn } from "./buttons.ts";
import { hasWholeGrid } from "./grid.ts";
import { fileButton, textBox } from "./text.ts";

/** Pixels a square at which "Go to square" shows it. */
const LOOKUP_SCALE = 56;

function control(widget: Widget, spec: Control): TemplateResult {
  const { host, words, editor, session } = widget;
  const { attribute } = spec;
  const label = words.say(`field.${attribute}` as StringKey);
  const text = host.getAttribute(attribute);
  const invalid = session.problem?.field === fieldOf(attribute);
  const enter = (value: string | null): void => editor.enter(attribute, value);
  const entered = (event: Event): void => enter(typedIn(event).trim() || null);
  if (spec.kind === "flag") return checkbox(label, isOn(text), (on) => enter(on ? "" : null));
  if (spec.kind === "lines") {
    return html`<label class="field wide"><span>${label}</span>${textBox(widget, attribute, spec.example, invalid)}</label>
      ${attribute === "text" ? fileButton(widget) : nothing}`;
  }
  if (spec.kind === "field") {
    // Not `live`: a rendering must leave alone what is still being typed.
    return html`<label class="field ${spec.wide ? "wide" : ""}"><span>${label}</span><input
      autocomplete="off" autocapitalize="off" spellcheck="false" placeholder=${spec.example ?? ""}
      aria-invalid=${invalid} aria-describedby=${invalid ? "problem" : nothing}
      .value=${text ?? ""} @change=${entered}></label>`;
  }
  const [first] = spec.values;
  const current = text?.trim().toLowerCase() || first;
  const nameOf = (value: string): string => words.say(`${attribute}.${value}` as StringKey);
  const choose = (value: string): void => enter(value === first ? null : value);
  if (spec.kind === "buttons") {
    return html`<div class="segments wide" role="group" aria-label=${label}>${spec.values.map(
      (value) => toggle(nameOf(value), value === current, () => choose(value)),
    )}</div>`;
  }
  const option = (value: string): TemplateResult =>
    html`<option value=${value} ?disabled=${value !== current && spec.allows?.(value) === false}
      .selected=${live(value === current)}>${nameOf(value)}</option>`;
  return html`<label class="field menu"><span>${label}</span><select aria-invalid=${invalid}
    @change=${(event: Event) => choose(typedIn(event))}>${spec.values.map(option)}</select></label>`;
}

function wallTool(widget: Widget): TemplateResult {
  const { editor, words, position } = widget;
  const flip = (): void => {
    editor.brush = !editor.brush;
    widget.render();
  };
  return html`<div class="row">${toggle(words.say("walls"), editor.brush, flip)}${
    editor.brush
      ? [
          button(words.say("undo"), () => editor.undo(), editor.canUndo),
          button(words.say("walls.clear"), () => editor.clearWalls(), !!position?.walls),
        ]
      : nothing
  }</div>`;
}

function lookup(widget: Widget): TemplateResult {
  const { shell, input, words } = widget;
  const go = (event: KeyboardEvent): void => {
    // Read afresh: a browser may keep a removed field, and this must not keep a huge answer with it.
    const { scene } = widget;
    if (event.key !== "Enter" || !scene) return;
    event.preventDefault();
    try {
      const point = scene.locate(typedIn(event));
      shell.lookupError = "";
      shell.focusGrid();
      input.moveCursor(point, LOOKUP_SCALE);
    } catch (error) {
      shell.lookupError = asProblem(error).message.replace(/^\w+/, words.say("goto"));
      widget.render();
      shell.announce(shell.lookupError);
    }
  };
  const { lookupError } = shell;
  return html`<label class="field"><span>${words.say("goto")}</span><input autocomplete="off"
    autocapitalize="off" spellcheck="false" enterkeyhint="go" aria-invalid=${!!lookupError}
    @keydown=${go}></label>${lookupError ? html`<p class="problem wide">${lookupError}</p>` : nothing}`;
}

export function form(widget: Widget): unknown {
  const { mode, options, request, position, scene, words, session } = widget;
  // Until there is a scene, Rust may not be ready to say what the menus offer.
  if (!scene) return nothing;
  const finder = hasWholeGrid(scene) ? nothing : lookup(widget);
  const specs = widget.editable ? mode.controls(request, position) : [];
  const main = specs.filter(({ folded }) => !folded);
  const folded = specs.filter(({ folded }) => folded);
  const holdsFault = folded.some(({ attribute }) => session.problem?.field === fieldOf(attribute));
  const draw = (list: Control[], tool: unknown = nothing): TemplateResult => {
    const drawn = (flags: boolean): unknown[] =>
      list
        .filter(({ kind }) => (kind === "flag") === flags)
        .map((spec) => keyed(spec.attribute, control(widget, spec)));
    return html`${drawn(false)}<div class="tools">${tool}${drawn(true)}</div>`;
  };
  // Opened to show a field at fault, and never closed behind the visitor's back.
  const open = holdsFault ? live(true) : noChange;
  if (folded.length === 0 && main.length === 0 && finder === nothing) return nothing;
  return keyed(
    options.mode,
    html`${main.length > 0 ? html`<div class="fields">${draw(main, mode.painted && wallTool(widget))}</div>` : nothing}
    ${
      folded.length > 0 || finder !== nothing
        ? html`<details .open=${open}><summary>${words.say("more")}</summary>
      <div class="fields">${finder}${draw(folded)}</div></details>`
        : nothing
    }`,
  );
}
