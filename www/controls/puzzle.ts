import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Widget } from "../element/widget.ts";
import type { Game } from "../puzzles/game.ts";
import { button, checkbox } from "./buttons.ts";

export function puzzleButtons({ words }: Widget, game: Game): TemplateResult {
  const undo = game.lost?.keep
    ? button(words.say("puzzle.go-back"), () => game.undo(game.lost?.keep))
    : button(words.say("undo"), () => game.undo(), game.canUndo);
  return html`<span class="row puzzle">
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
