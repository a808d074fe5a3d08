import type { Widget } from "./widget.ts";

/** How our own page reaches the widget behind an element. It is no part of the public interface. */
export const WIDGET: unique symbol = Symbol.for("knight-errant.widget");

export const widgetOf = (element: Element): Widget =>
  (element as Element & { [WIDGET]: Widget })[WIDGET];
