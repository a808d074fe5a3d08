// Pointers and the wheel, as a small state machine. One finger scrolls the page unless it lands on
// something that can be dragged; two fingers move the board.
import type { Point } from "../solver/answers.ts";
import { samePoint } from "./camera.ts";
import type { Stage } from "./stage.ts";

/** Something that the pointer has picked up: an end of the route, the knight, or the brush. */
export interface Drag {
  /** `exact` has fractions; `square` is rounded. */
  move(square: Point, exact: Point): void;
  /** `square` is absent if the drag was interrupted. */
  end?(square?: Point): void;
  /** A mouse's press is already a move. A finger's is not, since a pinch may follow. */
  immediate?: boolean;
}

export interface Hands {
  tap(square: Point): void;
  /** Whether a press here would pick something up. */
  holds(square: Point): boolean;
  pickUp(square: Point): Drag | undefined;
  /** Whether the wheel zooms without Ctrl. */
  ownsWheel(): boolean;
}

/** A press that strays no further than this is a tap. */
const TAP_SLOP = 7;

type State =
  | { name: "idle" }
  | { name: "pressed" | "moving"; origin: Point; drag: Drag | undefined; finger: boolean }
  | { name: "pinching" };

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const between = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

export function listenForGestures(stage: Stage, hands: Hands): void {
  const { canvas } = stage;
  const pointers = new Map<number, Point>();
  let state: State = { name: "idle" };
  const squareAt = (pixel: Point): Point => stage.camera?.squareAt(pixel) ?? [-1, -1];
  const drag = (): Drag | undefined => ("drag" in state ? state.drag : undefined);

  function moveTo(before: Point, pixel: Point): void {
    const { camera, director } = stage;
    if (!camera || !("drag" in state)) return;
    // A whole board has nowhere to pan to, so a shaky click on it is still a click.
    const pans = !state.finger && (stage.aim !== undefined || !director.scene?.board);
    if (state.drag || pans || !samePoint(squareAt(pixel), squareAt(state.origin))) {
      state.name = "moving";
    }
    if (state.drag) {
      state.drag.move(squareAt(pixel), [camera.fromX(pixel[0]), camera.fromY(pixel[1])]);
    } else if (pans) stage.zoom(1, before, pixel);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    const origin = stage.pixelAt(event);
    pointers.set(event.pointerId, origin);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    drag()?.end?.();
    const finger = event.pointerType === "touch";
    state =
      pointers.size > 1
        ? { name: "pinching" }
        : { name: "pressed", origin, drag: hands.pickUp(squareAt(origin)), finger };
    if (drag()?.immediate && !finger) moveTo(origin, origin);
  });

  canvas.addEventListener("pointermove", (event) => {
    const pixel = stage.pixelAt(event);
    const before = pointers.get(event.pointerId);
    if (!before) {
      canvas.classList.toggle("holds", hands.holds(squareAt(pixel)));
      return;
    }
    pointers.set(event.pointerId, pixel);
    if (state.name === "pinching") {
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      const factor = other && distance(pixel, other) / distance(before, other);
      if (factor) stage.zoom(factor, between(before, other), between(pixel, other));
    } else if (state.name !== "idle") {
      if (state.name === "moving" || distance(pixel, state.origin) > TAP_SLOP)
        moveTo(before, pixel);
    }
  });

  const release = (event: PointerEvent): void => {
    if (!pointers.delete(event.pointerId)) return;
    const square = event.type === "pointerup" ? squareAt(stage.pixelAt(event)) : undefined;
    const tapped = state.name === "pressed" ? state.origin : undefined;
    drag()?.end?.(tapped ? undefined : square);
    state = { name: pointers.size > 0 ? "pinching" : "idle" };
    if (tapped && square) hands.tap(squareAt(tapped));
  };
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);

  // `touch-action` cannot depend on what is under the finger, but cancelling the touch can.
  const claimTouch = (event: TouchEvent): void => {
    if (event.cancelable && (drag() || state.name === "pinching")) event.preventDefault();
  };
  canvas.addEventListener("touchstart", claimTouch, { passive: false });
  canvas.addEventListener("touchmove", claimTouch, { passive: false });

  const zoomByWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey && !hands.ownsWheel()) return;
    event.preventDefault();
    // A touchpad's pinch comes as many small deltas, a wheel's notch as one large one.
    const delta = event.deltaY * (event.deltaMode ? 16 : 1);
    stage.zoom(
      2 ** (-Math.sign(delta) * Math.min(Math.abs(delta) / 60, 0.45)),
      stage.pixelAt(event),
    );
  };
  canvas.addEventListener("wheel", zoomByWheel, { passive: false });
}
