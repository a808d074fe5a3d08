// Type-checked, bundled and then opened in Chromium.
import "knight-errant/element";

const board = document.createElement("knight-board");
board.setAttribute("from", "a1");
board.setAttribute("to", "h8");
document.body.append(board);

export const steps = (): number => board.steps;
// @ts-expect-error: the element has a type of its own, which has no such method.
export const gallop = () => board.gallop();
