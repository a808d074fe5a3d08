// A puzzle in play: the visitor's moves, and the one owner of undo.
import type { PuzzleFinish } from "../element/public.ts";
import type { StringKey } from "../element/strings.ts";
import type { Timeline } from "../element/timeline.ts";
import type { Words } from "../element/words.ts";
import { nameOf } from "../modes/board.ts";
import type { Scene, Setting } from "../modes/mode.ts";
import type { Point } from "../solver/answers.ts";
import { asProblem } from "../solver/problem.ts";
import { contains } from "../view/camera.ts";
import { boundsOf, indexOf, pointOf } from "../view/squares.ts";
import type { Completion, Hint, Lost, Rules } from "./rules.ts";
import { completionScene, gameScene } from "./scene.ts";

export interface Table {
  words(): Words;
  /** The scene is stale. `act` says what time should then do. */
  changed(act?: (timeline: Timeline) => void): void;
  finished(detail: PuzzleFinish): void;
}

export class Game {
  ridden: number[] = [];
  /** False while the answer shows: to be learnt, or because the visitor gave up. */
  hidesAnswer: boolean;
  /** A hint, or why a move was refused. It lasts until the next move. */
  notice: Hint | undefined;
  tally = { hints: 0, undos: 0, slips: 0 };

  /** The length of `ridden` before the visitor's first move. */
  #given = 0;
  #hinting: AbortController | undefined;
  #completion: Completion | undefined;

  constructor(
    readonly rules: Rules,
    public countsOnward: boolean,
    readonly table: Table,
  ) {
    this.hidesAnswer = rules.kind !== "practice";
    this.#deal();
  }

  get won(): boolean {
    return this.rules.isWon(this.ridden);
  }

  get playing(): boolean {
    return this.hidesAnswer && !this.won;
  }

  get canUndo(): boolean {
    return this.playing && this.ridden.length > this.#given;
  }

  get lost(): Lost | undefined {
    return this.notice?.lost;
  }

  get goal(): string {
    const words = this.table.words();
    const learning = !this.hidesAnswer && this.rules.kind === "practice";
    return learning ? words.say("puzzle.learn") : this.rules.goal(this.ridden, words);
  }

  /** Undefined while the puzzle's own answer shows. */
  scene(setting: Setting): Scene | undefined {
    if (this.hidesAnswer) return gameScene(this, setting.words);
    return this.#completion && completionScene(this.rules, this.#completion, setting);
  }

  /** The open squares one move from `square`. */
  reach(square: number): number[] {
    const { position } = this.rules;
    const [x, y] = pointOf(position, square);
    return position.moves
      .map(([dx, dy]): Point => [x + dx, y + dy])
      .filter((point) => contains(boundsOf(position), point))
      .map((point) => indexOf(position, point))
      .filter((landing) => !position.walls?.[landing]);
  }

  refusal(square: number): StringKey | undefined {
    const { rules, ridden } = this;
    const last = ridden.at(-1);
    if (rules.position.walls?.[square]) return "puzzle.blocked";
    if (last === undefined || square === rules.expects?.(ridden)) return undefined;
    return this.reach(last).includes(square) ? rules.forbids?.(ridden, square) : "puzzle.illegal";
  }

  move(point: Point, how: "tapped" | "dropped" = "tapped"): void {
    const { rules, ridden, table, tally } = this;
    const square = indexOf(rules.position, point);
    const last = ridden.at(-1);
    if (!this.playing || square === last) return;
    const refusal = this.refusal(square);
    if (refusal) {
      tally.slips++;
      const names = { from: nameOf(rules.position, last ?? 0), to: nameOf(rules.position, square) };
      this.#update({ text: table.words().say(refusal, names) });
      return;
    }
    ridden.push(square);
    this.#update(undefined, (timeline) => timeline[how === "tapped" ? "glide" : "seek"](Infinity));
    if (!this.won) return;
    const { kind, par } = rules;
    table.finished({ kind, par, moves: ridden.length - 1, squares: [...ridden], ...tally });
  }

  undo(keep = this.ridden.length - 1): void {
    if (!this.canUndo) return;
    this.tally.undos++;
    this.ridden.length = Math.max(this.#given, keep);
    this.#update();
  }

  restart(): void {
    this.hidesAnswer = true;
    this.#deal();
    this.#update(undefined, (timeline) => timeline.seek(0));
  }

  async hint(): Promise<void> {
    const words = this.table.words();
    const signal = this.#wait();
    const hint = await this.rules
      .hint([...this.ridden], words, signal)
      .catch((error: unknown): Hint => ({ text: words.problem(asProblem(error)) }));
    if (signal.aborted) return;
    this.tally.hints++;
    this.#update(hint);
  }

  async reveal(): Promise<void> {
    const signal = this.#wait();
    // If the solver fails, the puzzle's own answer is still there to be shown.
    const sought = this.canUndo
      ? this.rules.complete?.([...this.ridden], signal).catch(() => undefined)
      : undefined;
    const completion = sought && (await sought);
    if (signal.aborted) return;
    this.#completion = completion;
    this.hidesAnswer = false;
    this.#update(undefined, (timeline) => timeline.begin(true, completion?.kept));
  }

  countOnward(on: boolean): void {
    this.countsOnward = on;
    this.table.changed();
  }

  /** Ends a hint that is still being sought. */
  stop(): void {
    this.#hinting?.abort();
  }

  /** Says that the solver is at work. The signal is aborted by whatever happens next. */
  #wait(): AbortSignal {
    this.#update({ text: this.table.words().say("working") });
    this.#hinting = new AbortController();
    return this.#hinting.signal;
  }

  #deal(): void {
    this.ridden = this.rules.opening();
    this.#given = this.ridden.length;
    this.tally = { hints: 0, undos: 0, slips: 0 };
  }

  #update(notice?: Hint, act?: (timeline: Timeline) => void): void {
    this.stop();
    this.notice = notice;
    this.table.changed(act);
  }
}
