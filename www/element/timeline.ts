// The one owner of time.
import type { Scene } from "../modes/mode.ts";
import { clamp } from "../view/camera.ts";

type Paced = Pick<Scene, "steps" | "coda" | "pace">;

/** Steps a second at which the knight glides after a press of a button. */
const GLIDE_PACE = 4.5;

const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Timeline {
  playing = false;
  /** Steps a second, if the visitor or the site has chosen. */
  speed: number | undefined;

  #scene: Paced = { steps: 0, pace: () => 1 };
  #time = 0;
  /** Where time is heading while paused. */
  #goal = 0;

  get steps(): number {
    return this.#scene.steps;
  }

  /** The time of the finished picture. */
  get end(): number {
    return this.steps + (this.#scene.coda ? 1 : 0);
  }

  /** The time to draw. Under reduced motion it moves in whole steps. */
  get time(): number {
    return this.moving && prefersStillness() ? Math.floor(this.#time) : this.#time;
  }

  get step(): number {
    return Math.min(this.steps, Math.floor(this.playing ? this.#time : this.#goal));
  }

  get moving(): boolean {
    return this.playing || this.#time !== this.#goal;
  }

  /** Takes a new scene, and stays where it was as far as it can. */
  load(scene: Paced): void {
    this.#scene = scene;
    this.#time = Math.min(this.#time, this.end);
    this.#goal = Math.min(this.#goal, this.end);
  }

  /** The last step brings its coda with it. */
  seek(step: number): void {
    this.#aim(step);
    this.#time = this.#goal;
  }

  glide(step: number): void {
    this.#aim(step);
    const to = Math.min(this.#goal, this.steps);
    this.#time = prefersStillness()
      ? this.#goal
      : clamp(Math.min(this.#time, this.steps), to - 1, to + 1);
  }

  play(): void {
    if (this.#time >= this.end) this.#time = 0;
    this.playing = this.end > 0;
  }

  /** Plays from the start if asked to and the visitor allows motion; otherwise shows the end. */
  begin(plays: boolean, step?: number): void {
    const moves = plays && !prefersStillness();
    this.seek(step ?? (moves ? 0 : Infinity));
    if (moves) this.play();
  }

  pause(): void {
    if (this.playing) this.seek(this.#time);
  }

  advance(seconds: number): void {
    const { coda, pace } = this.#scene;
    const stepping = this.playing ? (this.speed ?? pace(this.#time)) : GLIDE_PACE;
    const inCoda = coda && this.#time >= this.steps;
    const change = seconds * (inCoda ? 1 / coda : stepping);
    const goal = this.playing ? this.end : this.#goal;
    // However fast the steps went, the coda starts at its beginning.
    const furthest = inCoda ? goal : Math.min(goal, this.steps);
    this.#time = clamp(furthest, this.#time - change, this.#time + change);
    if (this.playing && this.#time >= this.end) this.seek(this.steps);
  }

  #aim(step: number): void {
    this.playing = false;
    this.#goal = step >= this.steps ? this.end : Math.max(0, Math.floor(step));
  }
}
