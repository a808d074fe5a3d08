// From a request to its answer. The last answer stays while a new one is sought, or is refused.
import { MODES } from "../modes/index.ts";
import type { Answer } from "../modes/mode.ts";
import type { Position, Request } from "../solver/answers.ts";
import { run } from "../solver/client.ts";
import { asProblem, type Problem } from "../solver/problem.ts";
import type { ModeName } from "./options.ts";

export interface Question {
  mode: ModeName;
  request: Request;
}

export interface Solution extends Question {
  answer: Answer;
}

export interface SessionListener {
  /** Anything that shows has changed. */
  changed(): void;
  solved(solution: Solution): void;
  failed(problem: Problem): void;
}

/** A quick answer replaces the last one with no flicker between them. */
const PREVIEW_AFTER_MS = 70;
const BUSY_AFTER_MS = 250;

export function isSame(a: Question, b: Question | undefined): boolean {
  const keys = Object.keys({ ...a.request, ...b?.request });
  return a.mode === b?.mode && keys.every((key) => a.request[key] === b.request[key]);
}

export class Session {
  solution: Solution | undefined;
  problem: Problem | undefined;
  /** The bare board of a question that is slow to answer, or that has never had an answer. */
  preview: Position | undefined;
  /** Set once the work has taken long enough to say so. */
  busy: { fraction?: number } | undefined;

  #asked: Question | undefined;
  #work: AbortController | undefined;
  #promise: Promise<unknown> | undefined;
  #settle: { resolve(result: unknown): void; reject(problem: Problem): void } | undefined;
  #awaited = false;

  constructor(readonly listener: SessionListener) {
    this.#open();
  }

  get result(): Promise<unknown> | undefined {
    this.#awaited = true;
    return this.#promise;
  }

  get pending(): boolean {
    return this.#work !== undefined;
  }

  /** Does nothing if it is the question last asked. */
  ask(question: Question): void {
    if (isSame(question, this.#asked)) return;
    const work = this.#begin(question);
    const { mode, request } = question;
    const { signal } = work;
    const later = (delay: number, change: () => void): void => {
      setTimeout(() => {
        if (this.#work !== work) return;
        change();
        this.listener.changed();
      }, delay);
    };
    let previewed: Position | undefined;
    const preview = (position: Position): void => {
      previewed = position;
      later(PREVIEW_AFTER_MS, () => {
        this.preview = position;
      });
    };
    const busy: { fraction?: number } = {};
    const progress = (fraction: number): void =>
      later(0, () => {
        busy.fraction = fraction;
      });
    later(BUSY_AFTER_MS, () => {
      this.busy = busy;
    });
    const { needs } = MODES[mode];
    const job = needs && !(needs in request) ? "position" : mode;
    run(job, [request], { signal, preview, progress }).then(
      (answer) => this.#work === work && this.#solve({ mode, request, answer }),
      (error: unknown) => this.#work === work && this.#fail(asProblem(error), previewed),
    );
  }

  /** Ends the work with an error that needed no solver to find. */
  refuse(error: unknown): void {
    const problem = asProblem(error);
    if (!this.#asked && problem.message === this.problem?.message) return;
    this.#begin(undefined);
    this.#fail(problem);
  }

  cancel(): void {
    this.#work?.abort();
  }

  retry(): void {
    const question = this.#asked;
    this.#asked = undefined;
    if (question) this.ask(question);
  }

  /** Drops work that nobody will see, so that it does not hold up the other boards. */
  rest(): void {
    if (this.pending && !this.#awaited) {
      this.#begin(undefined);
      this.#end();
    }
  }

  #open(): void {
    if (this.#settle) return;
    this.#awaited = false;
    this.#promise = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    // The board shows the error, so nobody is bound to catch it.
    this.#promise.catch(() => undefined);
  }

  #begin(question: Question | undefined): AbortController {
    this.#work?.abort();
    this.#work = new AbortController();
    this.#asked = question;
    this.#open();
    return this.#work;
  }

  #end(): void {
    this.#work = undefined;
    this.busy = undefined;
  }

  #solve(solution: Solution): void {
    this.#end();
    this.solution = solution;
    this.problem = undefined;
    this.preview = undefined;
    this.#settle?.resolve(solution.answer.result);
    this.#settle = undefined;
    this.listener.solved(solution);
  }

  #fail(problem: Problem, previewed?: Position): void {
    this.#end();
    this.problem = problem;
    if (!this.solution) this.preview = previewed;
    else if (problem.field) this.preview = undefined;
    this.#settle?.reject(problem);
    this.#settle = undefined;
    this.listener.failed(problem);
  }
}
