// The bar under the board.
import { live } from "lit/directives/live.js";
import { html, type TemplateResult } from "lit/html.js";
import { ZOOM_STEP } from "../element/input.ts";
import type { Widget } from "../element/widget.ts";
import { button, iconButton, typedIn } from "./buttons.ts";

const SPEEDS = [0.5, 1, 2, 4, 10, 30, 100, 1e3, 1e4, 1e5, 1e6];

function speedMenu({ options, timeline, words, editor }: Widget): TemplateResult {
  const { speed } = options;
  const useful = SPEEDS.filter((choice) => choice <= Math.max(10, timeline.steps));
  const speeds = [...new Set(speed ? [...useful, speed] : useful)].sort((a, b) => a - b);
  const label = words.say("speed");
  const choose = (event: Event): void => editor.edit({ speed: typedIn(event) || null });
  return html`<select class="speed" aria-label=${label} title=${label} @change=${choose}>
    <option value="" .selected=${live(!speed)}>${words.say("speed.auto")}</option>
    ${speeds.map(
      (count) =>
        html`<option value=${count} .selected=${live(count === speed)}>${words.say("speed.value", { count })}</option>`,
    )}</select>`;
}

export function playback(widget: Widget): TemplateResult {
  const { timeline, words } = widget;
  const { step, steps, playing } = timeline;
  const action = playing ? "pause" : "play";
  const scrub = (event: Event): void => {
    const to = Number(typedIn(event));
    widget.command(() => timeline.seek(to));
  };
  return html`<span class="group">
      ${iconButton("back", words.say("back"), () => widget.stepBy(-1), step > 0)}
      ${iconButton(action, words.say(action), () => widget.command(() => timeline[action]()), steps > 0)}
      ${iconButton("forward", words.say("forward"), () => widget.stepBy(1), step < steps)}
    </span>
    <input type="range" class="scrubber" aria-label=${words.say("step")} max=${steps}
      aria-valuetext=${words.say("step.value", { step, steps })} .value=${live(String(step))} @input=${scrub}>
    ${speedMenu(widget)}`;
}

export function zoom({ stage, words }: Widget): TemplateResult {
  const fit = (): void => {
    stage.aim = undefined;
  };
  return html`<span class="group zoom">
    ${iconButton("out", words.say("zoom.out"), () => stage.zoom(1 / ZOOM_STEP))}
    ${iconButton("in", words.say("zoom.in"), () => stage.zoom(ZOOM_STEP))}
    ${button(words.say("zoom.fit"), fit)}
  </span>`;
}
