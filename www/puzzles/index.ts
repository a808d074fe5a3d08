import type { Options } from "../element/options.ts";
import type { Solution } from "../element/session.ts";
import type { PathAnswer, TourAnswer } from "../solver/answers.ts";
import { pathRules } from "./path.ts";
import { practiceRules } from "./practice.ts";
import type { Rules } from "./rules.ts";
import { tourRules } from "./tour.ts";

/** Undefined where there is nothing to solve, and the answer shows as usual. */
export function rulesFor(solution: Solution, puzzle: Options["puzzle"]): Rules | undefined {
  const { mode, request, answer } = solution;
  if (!puzzle || answer.result === null) return undefined;
  if (mode === "path") return pathRules(answer as PathAnswer, request);
  if (mode !== "tour") return undefined;
  const practice = puzzle === "practice" ? practiceRules(answer as TourAnswer) : undefined;
  return practice ?? tourRules(answer as TourAnswer, request);
}
