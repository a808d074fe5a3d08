import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Widget } from "../../element/widget.ts";
import type { Scene } from "../../modes/mode.ts";
import { checkbox, menu, openDialog, textField } from "../dialog.ts";
import { count, download, fileStem } from "../files.ts";
import { type Format, pictureFormats } from "./formats.ts";
import { LONGEST_PNG_SIDE, newContext, PAPER, type Picture, paint, shotOf } from "./picture.ts";
import { textFormats } from "./texts.ts";

const PNG_SIDES = Object.fromEntries(
  [1024, 2048, LONGEST_PNG_SIDE].map((side) => [side, `${count(side)} pixels`]),
);

class ExportDialog {
  readonly #dialog = openDialog("export", "Export");
  readonly #preview = newContext();
  readonly #choices: { title: string; paper: boolean; finished: boolean; side: string };
  #job: { format: Format; fraction?: number; cancel(): void } | undefined;
  #status = "";

  constructor(readonly widget: Widget) {
    const { timeline, options, host } = widget;
    // A playback that is still running was stopped nowhere in particular.
    const finished = timeline.playing || widget.session.pending;
    this.#choices = { title: options.caption, paper: true, finished, side: "2048" };
    widget.command(() => timeline.pause());
    const { closed: signal } = this.#dialog;
    for (const type of ["knight-result", "knight-error"]) {
      host.addEventListener(type, () => this.#repaint(), { signal });
    }
    signal.addEventListener("abort", () => this.#job?.cancel());
    this.#preview.canvas.setAttribute("role", "img");
    this.#preview.canvas.setAttribute("aria-label", "Preview");
    this.#repaint();
  }

  /** Undefined while the board is waiting for its answer. */
  get #scene(): Scene | undefined {
    return this.widget.session.pending ? undefined : this.widget.scene;
  }

  #picture(scene: Scene): Picture {
    const { widget } = this;
    const { title, paper, finished } = this.#choices;
    const shot = { ...shotOf(widget, scene), ...(finished && { time: widget.timeline.end }) };
    const palette = paper ? PAPER : widget.stage.probes.palette;
    return { widget, scene, shot, palette, title: title.trim() };
  }

  #repaint(): void {
    const scene = this.#scene;
    // Near the size at which it shows, since a browser shrinks a canvas coarsely.
    const side = devicePixelRatio * Math.min(innerWidth, 0.55 * innerHeight);
    if (scene) paint(this.#preview, this.#picture(scene), side);
    this.#show();
  }

  #show(): void {
    const scene = this.#scene;
    const { problem } = this.widget.session;
    const without = problem?.message ?? "The board is still being solved…";
    this.#dialog.show(scene ? this.#body(scene) : html`<p role="status">${without}</p>`);
  }

  #body(scene: Scene): TemplateResult {
    const { widget } = this;
    const { solution, problem, preview } = widget.session;
    const texts = solution && !preview ? textFormats(widget, solution) : [];
    const formats = [...pictureFormats(scene, Number(this.#choices.side)), ...texts];
    return html`<div class="columns">
      <div class="stack">
        <div class="preview">${this.#preview.canvas}</div>
        ${this.#fields()}
      </div>
      <div class="stack">
        ${problem ? html`<p class="warning">This is the board as it was before the error. ${problem.message}</p>` : nothing}
        <ul class="formats">${formats.map((format) => this.#row(format, scene))}</ul>
        <p class="status" role="status">${this.#status}</p>
      </div>
    </div>`;
  }

  #fields(): TemplateResult {
    const { title, paper, finished, side } = this.#choices;
    const { step, steps } = this.widget.timeline;
    const choose = (changes: object): void => {
      Object.assign(this.#choices, changes);
      this.#repaint();
    };
    const ending = `The finished picture, not step ${count(step)}`;
    return html`<div class="fields">
      ${textField("Title", title, "None", (title) => choose({ title }))}
      ${menu("PNG size", PNG_SIDES, side, (side) => choose({ side }))}
      ${checkbox("White, for paper", paper, (paper) => choose({ paper }))}
      ${step < steps ? checkbox(ending, finished, (finished) => choose({ finished })) : nothing}
    </div>`;
  }

  #row(format: Format, scene: Scene): TemplateResult {
    const { name, about, limit, obstacle } = format;
    const job = this.#job?.format.name === name ? this.#job : undefined;
    const act = (): unknown => (job ? job.cancel() : this.#make(format, scene));
    const detail = job
      ? html`<progress aria-label="Making the ${name}" value=${job.fraction ?? nothing}></progress>`
      : html`<small class=${obstacle ? "obstacle" : ""}>${obstacle || limit}</small>`;
    return html`<li>
      <button ?disabled=${!!obstacle || (!!this.#job && !job)} @click=${act}>${job ? "Cancel" : name}</button>
      <div>${about} ${detail}</div>
    </li>`;
  }

  async #make(format: Format, scene: Scene): Promise<void> {
    const control = new AbortController();
    const { signal } = control;
    const job = { format, cancel: (): void => control.abort() };
    const progress = (fraction: number): void => {
      this.#job = { ...job, fraction };
      this.#show();
    };
    const picture = this.#picture(scene);
    const name = `${fileStem(picture.title, `knight-${this.widget.options.mode}`)}.${format.extension}`;
    this.#job = job;
    this.#status = "";
    this.#show();
    try {
      const file = await format.make(picture, { signal, progress });
      signal.throwIfAborted();
      download(name, file);
      this.#status = `Saved ${name} (${count(Math.ceil(file.size / 1000))} kB).`;
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      this.#status = signal.aborted ? "Cancelled." : `The ${format.name} was not made. ${cause}`;
    }
    this.#job = undefined;
    this.#show();
  }
}

export function openExport(widget: Widget): void {
  new ExportDialog(widget);
}
