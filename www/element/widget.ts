// The widget's one state, and its one way round: attributes → session → scene → stage and controls.
import { boardScene } from "../modes/board.ts";
import { MODES } from "../modes/index.ts";
import type { Mode, Scene } from "../modes/mode.ts";
import { Game, type Table } from "../puzzles/game.ts";
import { rulesFor } from "../puzzles/index.ts";
import type { Position, Request } from "../solver/answers.ts";
import { run } from "../solver/client.ts";
import { startInstant } from "../solver/instant.ts";
import type { Frame } from "../view/frame.ts";
import { listenForGestures } from "../view/gestures.ts";
import { drawKnight } from "../view/knight.ts";
import { drawOutline } from "../view/marks.ts";
import { cameraFor, drawPicture, type Shot } from "../view/picture.ts";
import { type Director, Stage } from "../view/stage.ts";
import { Editor } from "./editor.ts";
import { Input } from "./input.ts";
import { type GetAttribute, isPuzzle, type Options, readOptions, readRequest } from "./options.ts";
import { isSame, Session, type Solution } from "./session.ts";
import { Shell } from "./shell.ts";
import { Timeline } from "./timeline.ts";
import { Words } from "./words.ts";

const NO_BOARD: Position = { width: 8, height: 8, moves: [] };

export class Widget implements Director {
  options: Options = readOptions(() => null).options;
  request: Request = {};
  strings: Readonly<Record<string, string>> = {};
  words = new Words();
  scene: Scene | undefined;
  game: Game | undefined;

  readonly timeline = new Timeline();
  readonly stage: Stage = new Stage(this);
  readonly editor: Editor = new Editor(this);
  readonly input: Input = new Input(this);
  readonly shell: Shell;
  readonly session = new Session({
    changed: () => this.#restage(),
    solved: (solution) => this.#show(solution),
    failed: (problem) => {
      this.#restage();
      this.#emit("knight-error", problem);
      // With nothing to keep, an empty board is better than a blank.
      if (!this.scene) startInstant().then(() => this.#restage(NO_BOARD), Boolean);
    },
  });
  /** For our own page, which has no worker of its own. */
  readonly run = run;
  /** For our own page: called whenever the step or anything else that shows has changed. */
  readonly observers = new Set<() => void>();

  #stale = true;
  /** What to do with the timeline once the answer that is being sought arrives. */
  #onArrival: ((timeline: Timeline) => void)[] = [];
  #editing = false;

  constructor(readonly host: HTMLElement) {
    this.shell = new Shell(this);
    listenForGestures(this.stage, this.input);
  }

  get mode(): Mode {
    return MODES[this.options.mode];
  }

  /** The board that shows. */
  get position(): Position | undefined {
    return this.session.preview ?? this.session.solution?.answer.position;
  }

  get editable(): boolean {
    return this.options.controls === "full" && !isPuzzle(this.options);
  }

  get flipped(): boolean {
    return this.options.flipped;
  }

  get time(): number {
    return this.timeline.time;
  }

  connect(): void {
    this.stage.watch();
    this.invalidate();
  }

  disconnect(): void {
    this.stage.unwatch();
    // A move within the document reconnects before this runs.
    queueMicrotask(() => {
      if (this.host.isConnected) return;
      this.session.rest();
      this.#stale = true;
    });
  }

  /** Changes made together are read together. */
  invalidate(): void {
    this.#stale = true;
    queueMicrotask(() => this.host.isConnected && this.refresh());
  }

  refresh(): void {
    if (!this.#stale) return;
    this.#stale = false;
    const get: GetAttribute = (name) => this.host.getAttribute(name);
    const before = this.options;
    const { options, error } = readOptions(get, before);
    const request = readRequest(options, get);
    const question = { mode: options.mode, request };
    if (!this.#editing && !isSame(question, { mode: before.mode, request: this.request })) {
      // A script or a link has asked something else, and what was meant for the last is void.
      this.editor.forget();
      this.#onArrival = [];
    }
    this.options = options;
    this.request = request;
    this.timeline.speed = options.speed;
    const language = this.host.closest("[lang]")?.getAttribute("lang") ?? "en";
    this.words = new Words({ ...options.strings, ...this.strings }, language);
    if (error) this.session.refuse(error);
    else this.session.ask(question);

    const changed = (...names: (keyof Options)[]): boolean =>
      names.some((name) => options[name] !== before[name]);
    const restarts = changed("puzzle", "queue", "autoplay") || (changed("step") && !this.#editing);
    if (this.game && changed("onward")) this.game.countsOnward = options.onward;
    if (changed("puzzle")) this.#deal();
    if (restarts && !this.session.pending) this.#begin();
    else this.#restage();
  }

  /** The editor has changed the attributes. */
  edited(then: "play" | "finish"): void {
    const { queue } = this.options;
    this.#editing = true;
    this.refresh();
    this.#editing = false;
    if (!this.session.pending && queue === this.options.queue) return;
    this.#onArrival = [];
    this.command((timeline) => timeline.begin(then === "play"));
  }

  /** Acts on the timeline now, or on that of the answer that is being sought. */
  command(act: (timeline: Timeline) => void): void {
    this.refresh();
    if (this.session.pending) this.#onArrival.push(act);
    act(this.timeline);
    this.render();
  }

  stepBy(change: number): void {
    this.command((timeline) => timeline.glide(timeline.step + change));
    this.shell.announce(this.scene?.narrate?.(this.timeline.step) ?? "");
  }

  advance(seconds: number): boolean {
    const { timeline } = this;
    const { step, playing } = timeline;
    timeline.advance(seconds);
    if (step !== timeline.step || playing !== timeline.playing) {
      this.shell.renderStep();
      for (const observer of this.observers) observer();
    }
    return timeline.moving;
  }

  decorate(frame: Frame): void {
    const { carried, cursor } = this.input;
    if (carried) drawKnight(frame, carried, 0.8);
    if (this.shell.showsCursor) drawOutline(frame, cursor, frame.palette.accent);
    this.shell.alignGrid(frame.camera);
  }

  /** Draws the scene for an export, or for paper. */
  picture({ pen, palette }: Pick<Frame, "pen" | "palette">, shot: Shot, scene = this.scene): void {
    if (scene)
      drawPicture(scene, { pen, palette, camera: cameraFor(scene, shot), time: shot.time });
  }

  render(): void {
    this.shell.render();
    this.stage.redraw();
    for (const observer of this.observers) observer();
  }

  /** The answer itself, even while a puzzle hides it. */
  answerScene(): Scene | undefined {
    const { solution } = this.session;
    if (!solution) return undefined;
    const { mode, request, answer } = solution;
    if (answer.result === null) return boardScene(answer.position);
    return MODES[mode].scene(answer, { request, options: this.options, words: this.words });
  }

  #show(solution: Solution): void {
    // A new walk may lie anywhere, so the camera goes back to following it.
    if (solution.mode === "trapped") this.stage.aim = undefined;
    this.#deal();
    this.#begin();
    this.#emit("knight-result", solution.answer.result);
  }

  #deal(): void {
    const { options, session } = this;
    const rules = session.solution && rulesFor(session.solution, options.puzzle);
    const table: Table = {
      words: () => this.words,
      changed: (act) => {
        this.#restage();
        if (act) this.command(act);
      },
      finished: (detail) => this.#emit("knight-finish", detail),
    };
    this.game?.stop();
    this.game = rules && new Game(rules, options.onward, table);
  }

  #begin(): void {
    const { timeline, options, session } = this;
    this.#restage();
    if (this.game) timeline.begin(!this.game.hidesAnswer);
    else timeline.begin(options.autoplay, options.step);
    if (!session.pending) for (const act of this.#onArrival.splice(0)) act(timeline);
    this.render();
  }

  #restage(fallback?: Position): void {
    const { session, game, scene: before } = this;
    const bare = session.preview ?? (session.solution ? undefined : fallback);
    const scene = bare ? boardScene(bare) : (game?.scene(this) ?? this.answerScene());
    this.scene = scene ?? before;
    if (JSON.stringify(before?.bounds) !== JSON.stringify(this.scene?.bounds))
      this.stage.aim = undefined;
    if (scene) this.timeline.load(scene);
    this.render();
  }

  #emit(type: string, detail: unknown): void {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
