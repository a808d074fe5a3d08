// The result in words, and what can be done about it.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { attributeOf, type Edits } from "../element/options.ts";
import type { Widget } from "../element/widget.ts";
import type { Note, Offer } from "../modes/mode.ts";
import { button } from "./buttons.ts";

/** What the live region holds: the error if there is one, or else the result. */
export function messages({ session, scene, words }: Widget): TemplateResult {
  const { problem, busy } = session;
  if (busy) return html`<p class="summary" dir="auto">${words.say("working")}</p>`;
  if (problem)
    return html`<p id="problem" class="summary problem" dir="auto">${words.problem(problem)}</p>`;
  return html`<p class="summary ${scene?.negative ? "negative" : ""}" dir="auto">${scene?.summary}</p>`;
}

function nearestOffers({ session, words }: Widget): Offer[] {
  const nearest = Object.entries(session.problem?.nearest ?? {});
  const edits: Edits = {};
  for (const [field, value] of nearest) {
    const attribute = attributeOf(field);
    if (attribute) edits[attribute] = value || null;
  }
  return nearest.length > 0 ? [{ label: words.say("nearest"), edits }] : [];
}

export function actions(widget: Widget): unknown {
  const { session, scene, words, editor, stage, timeline, game, options } = widget;
  const { busy, problem } = session;
  if (busy) {
    return html`<div class="row"><progress aria-label=${words.say("working")}
      value=${busy.fraction ?? nothing}></progress>${button(words.say("cancel"), () => session.cancel())}</div>`;
  }
  const take = ({ edits, look }: Offer): void => {
    if (edits) editor.edit(edits);
    if (!look) return;
    widget.command(() => timeline.seek(Infinity));
    stage.lookAt(look);
  };
  const offers = (problem ? nearestOffers(widget) : (scene?.offers ?? []))
    .filter(({ edits }) => (edits ? widget.editable : options.controls !== "none"))
    .map((offer) => button(offer.label, () => take(offer)));
  if (problem && !problem.field) offers.push(button(words.say("retry"), () => session.retry()));
  if (game && !game.hidesAnswer) {
    const label = words.say(game.rules.kind === "practice" ? "puzzle.test" : "puzzle.resume");
    offers.push(button(label, () => game.restart()));
  }
  return offers.length > 0 ? html`<div class="row offers">${offers}</div>` : nothing;
}

const LONGEST_UNFOLDED = 320;

function note({ label, text, items, chips, lead }: Note): TemplateResult {
  if (lead) return html`<p class="note lead" dir="auto">${text}</p>`;
  if (chips) {
    return html`<p class="note chips"><b>${text}</b>${chips.map((chip) => html` <span class=${chip.fresh ? "fresh" : ""}>${chip.text}</span>`)}</p>`;
  }
  if (items) {
    return html`${note({ text })}<ul class="note" dir="auto">${items.map((item) => html`<li>${item}</li>`)}</ul>`;
  }
  if (!label) return html`<p class="note" dir="auto">${text}</p>`;
  if (text.length > LONGEST_UNFOLDED) {
    return html`<details class="note"><summary>${label}</summary><bdi>${text}</bdi></details>`;
  }
  return html`<p class="note"><b>${label}</b> <bdi>${text}</bdi></p>`;
}

export function notes(widget: Widget): TemplateResult {
  const { scene, session, timeline, options, game } = widget;
  const { step, steps } = timeline;
  const current = scene && !session.problem && !session.busy ? scene : undefined;
  const told = options.controls !== "none" && !game?.hidesAnswer && steps > 0;
  const lines = current?.notes?.(step) ?? [];
  const text = told ? current?.narrate?.(step) : undefined;
  return html`<div class="notes ${told ? "told" : ""}">${(text ? [{ text }, ...lines] : lines).map(note)}</div>`;
}
