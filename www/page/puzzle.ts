import type { Widget } from "../element/widget.ts";
import type { PathAnswer, TourAnswer } from "../solver/answers.ts";
import { type Attributes, edited } from "./attributes.ts";

export const asPuzzle = (attributes: Attributes): Attributes =>
  edited(attributes, { puzzle: "", autoplay: null, step: null });

/** Why a coach should think twice before setting this position. Nothing while it is being solved. */
export function puzzleWarning(widget: Widget): string | undefined {
  const { solution, pending, problem } = widget.session;
  if (pending || problem || !solution) return undefined;
  const summary = widget.answerScene()?.summary ?? "";
  if (solution.mode === "path") {
    const { from, to } = solution.answer.position;
    if (from === undefined || to === undefined || from === to) {
      return "A path puzzle needs a start and a different end. Edit the position, and click both.";
    }
    const { moves } = (solution.answer as PathAnswer).result;
    return moves === -1 ? `This puzzle has no solution. ${summary}` : undefined;
  }
  if (solution.mode !== "tour") return undefined;
  const { status } = (solution.answer as TourAnswer).result;
  if (status === "found") return undefined;
  return `This puzzle ${status === "impossible" ? "has" : "may have"} no solution. ${summary}`;
}
