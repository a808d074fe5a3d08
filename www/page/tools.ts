// The page's own buttons beside the board.
import { html, nothing } from "lit/html.js";
import { isPosable } from "../element/options.ts";
import { edited, optionsOf } from "./attributes.ts";
import { openDemonstration } from "./demonstration.ts";
import { icon } from "./icons.ts";
import { likelyMeant } from "./link.ts";
import type { Navigation } from "./navigation.ts";
import { asPuzzle, puzzleWarning } from "./puzzle.ts";
import { openWorksheet } from "./worksheet.ts";

export function linkMender(navigation: Navigation): unknown {
  const [key] = navigation.strangers[0] ?? [];
  if (key === undefined) return nothing;
  const meant = likelyMeant(key);
  return html`<div class="tools"><button @click=${() => navigation.mendLink()}>
    ${meant ? `Read it as “${meant}”` : "Go on without it"}</button></div>`;
}

export function positionTools(navigation: Navigation): unknown {
  const { attributes, widget } = navigation;
  const options = optionsOf(attributes);
  const posable = isPosable(options);
  const editing = widget.editable;
  if (editing && !posable) return nothing;
  const pose = (): void => navigation.open(asPuzzle(attributes));
  const edit = (): void =>
    navigation.open(edited(attributes, { puzzle: null, onward: null, controls: null }));
  // Once the puzzle is set, finding that it has no solution is left to the one who tries it.
  const incomplete = options.puzzle && !widget.game && puzzleWarning(widget);
  const worksheet = html`<button @click=${() => openWorksheet(attributes)}>${icon("print")}Worksheet</button>`;
  const demonstration = html`<button @click=${() => openDemonstration(widget)}>${icon("screen")}Koltanowski demonstration</button>`;
  return html`${incomplete ? html`<p class="warning">${incomplete}</p>` : nothing}
    <div class="tools">
      <button @click=${editing ? pose : edit}>
        ${icon(editing ? "puzzle" : "edit")}${editing ? "Make it a puzzle" : "Edit the position"}
      </button>
      ${posable ? worksheet : nothing}${options.mode === "tour" ? demonstration : nothing}
    </div>`;
}
