// Where each part of the widget stands, and which parts there are just now.
import { guard } from "lit/directives/guard.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Widget } from "../element/widget.ts";
import { form } from "./form.ts";
import { grid } from "./grid.ts";
import { actions, messages, notes } from "./messages.ts";
import { playback, zoom } from "./playback.ts";
import { puzzleButtons } from "./puzzle.ts";
import { openFile } from "./text.ts";

/** Draws a part again only when more has changed than the step, or when one of `more` has. */
type Settled = (part: (widget: Widget) => unknown, ...more: unknown[]) => unknown;

function prompt({ game, editable, input, words, mode, request }: Widget): string {
  if (game) return game.goal;
  return editable ? words.say(input.painting ? "prompt.walls" : mode.prompt(request)) : "";
}

const line = (kind: string, text: string): unknown =>
  text ? html`<p class=${kind} dir="auto">${text}</p>` : nothing;

function main(widget: Widget, settled: Settled): TemplateResult {
  const { options, stage, game, timeline } = widget;
  const bar = (): TemplateResult => html`<div class="bar">
    ${game?.hidesAnswer ? puzzleButtons(widget, game) : playback(widget)}${settled(zoom)}</div>`;
  return html`<div class="main">
    ${line("caption", options.caption)}${line("prompt", prompt(widget))}
    <div class="stage">${stage.canvas}${settled(grid, timeline.playing || timeline.step)}</div>
    ${options.controls === "none" ? nothing : bar()}
  </div>`;
}

/** The buttons come before what changes with the step, so that they keep still. */
function side(widget: Widget, settled: Settled): TemplateResult {
  return html`<div class="side">
    <div role="status" aria-atomic="false">
      ${settled(messages)}<span class="unseen">${widget.shell.announcement}</span>
    </div>
    ${settled(actions)}${notes(widget)}
    ${widget.options.controls === "none" ? nothing : settled(form)}
    <slot name="aside"></slot>
  </div>`;
}

/** `version` changes whenever more has changed than the step. */
export function layout(widget: Widget, version: number): TemplateResult {
  const { options, stage, editable, session, input } = widget;
  const settled: Settled = (part, ...more) => guard([version, ...more], () => part(widget));
  const takeFile = (event: DragEvent): void => {
    if (!editable || options.mode !== "check") return;
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    if (event.type === "drop") openFile(widget, event.dataTransfer?.files[0]);
  };
  const classes = [
    options.theme,
    editable && "editable",
    input.painting && "painting",
    (editable || input.atHome) && "beside",
  ];
  const content =
    session.problem?.code === "unavailable"
      ? html`<div role="status">${messages(widget)}</div><slot></slot>`
      : html`<div class="layout">${main(widget, settled)}${side(widget, settled)}</div>`;
  return html`<div class="frame ${classes.filter(Boolean).join(" ")}" @dragover=${takeFile}
    @drop=${takeFile}>${stage.probes.element}${content}</div>`;
}
