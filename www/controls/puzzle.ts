import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Widget } from "../element/widget.ts";
import type { Game } from "../puzzles/game.ts";
import { button, checkbox } from "./buttons.ts";

/** Its squares can be tapped on the narrowest phone. */
const LONGEST_SMALL_SIDE = 10;

export function puzzleButtons({ words }: Widget, game: Game): TemplateResult {
  const undo = game.lost?.keep
    ? button(words.say("puzzle.go-back"), () => game.undo(game.lost?.keep))
    : button(words.say("undo"), () => game.undo(), game.canUndo);
  const { width, height } = game.rules.position;
  const small = Math.max(width, height) <= LONGEST_SMALL_SIDE;
  return html`<span class="row puzzle ${small ? "small" : ""}">
    ${undo}
    ${button(words.say("puzzle.restart"), () => game.restart())}
    ${button(words.say("puzzle.hint"), () => game.hint(), game.playing)}
    ${button(words.say("puzzle.show"), () => game.reveal())}
  </span>${
    game.rules.kind === "tour"
      ? checkbox(words.say("puzzle.onward"), game.countsOnward, (on) => game.countOnward(on))
      : nothing
  }`;
}
