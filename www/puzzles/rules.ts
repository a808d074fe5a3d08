// What every kind of puzzle fills in.
import type { StringKey } from "../element/strings.ts";
import type { Words } from "../element/words.ts";
import type { Figure, Position } from "../solver/answers.ts";
import type { Reason } from "../solver/types.ts";

/** The squares that the visitor has ridden, the start first. */
export type Ridden = readonly number[];

export interface Lost {
  /** How many of the squares ridden can stay. */
  keep: number;
  reason?: Reason | undefined;
  figure?: Figure | undefined;
}

export interface Hint {
  text: string;
  square?: number | undefined;
  lost?: Lost;
}

export interface Completion {
  squares: Uint32Array;
  closed: boolean;
  /** How many of the visitor's moves it begins with. */
  kept: number;
}

export interface Rules {
  kind: "path" | "tour" | "practice";
  position: Position;
  /** The fewest moves that solve it. */
  par: number;
  /** Empty if the visitor chooses the first square. */
  opening(): number[];
  goal(ridden: Ridden, words: Words): string;
  progress(ridden: Ridden, words: Words): string;
  /** Why nobody can solve it, if that is known. */
  hopeless?(words: Words): string | false;
  /** A whole answer that keeps as much of `ridden` as can be kept. */
  complete?(ridden: Ridden, signal: AbortSignal): Promise<Completion | undefined>;
  /** Why a move that the piece could make is not allowed. */
  forbids?(ridden: Ridden, square: number): StringKey | undefined;
  /** The one move that is right, which may be a mixed piece's step. */
  expects?(ridden: Ridden): number;
  isWon(ridden: Ridden): boolean;
  verdict(ridden: Ridden, words: Words): string;
  hint(ridden: Ridden, words: Words, signal: AbortSignal): Promise<Hint>;
}
