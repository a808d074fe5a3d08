// What a tap, a drag or a key on the board means just now.
import type { Point } from "../solver/answers.ts";
import { clamp, contains, samePoint } from "../view/camera.ts";
import type { Drag, Hands } from "../view/gestures.ts";
import { indexOf } from "../view/squares.ts";
import type { Attribute } from "./options.ts";
import type { Widget } from "./widget.ts";

export const ZOOM_STEP = 2;
/** Pixels a square at which the keyboard's cursor can be followed. */
const CURSOR_SCALE = 12;
const PAGE = 8;

const CURSOR_KEYS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-PAGE, 0],
  End: [PAGE, 0],
  PageUp: [0, PAGE],
  PageDown: [0, -PAGE],
};

export class Input implements Hands {
  /** Where the knight is while a visitor drags it in a puzzle. */
  carried: Point | undefined;
  /** Set by our own page, where the board is not a guest. */
  atHome = false;

  #cursor: Point | undefined;

  constructor(readonly widget: Widget) {}

  /** The square that the keyboard is on. */
  get cursor(): Point {
    const { scene } = this.widget;
    const [x, y] = this.#cursor ?? scene?.handles?.[0]?.point ?? [0, 0];
    const { left = 0, right = 0, bottom = 0, top = 0 } = scene?.bounds ?? {};
    return [clamp(x, left, right), clamp(y, bottom, top)];
  }

  moveCursor(point: Point, leastScale = CURSOR_SCALE): void {
    this.#cursor = point;
    this.widget.stage.reveal(this.cursor, leastScale);
    this.widget.render();
  }

  ownsWheel(): boolean {
    const { aim, camera } = this.widget.stage;
    return this.atHome && (aim !== undefined || (camera?.scale ?? 0) < 20);
  }

  get painting(): boolean {
    const { editor, editable, mode } = this.widget;
    return editor.brush && editable && mode.painted !== undefined;
  }

  #isOpen(point: Point): boolean {
    const { scene, options } = this.widget;
    if (!scene || !contains(scene.bounds, point)) return false;
    // After an error the last mode's board may still show, and its squares mean nothing in this one.
    if (!scene.board !== (options.mode === "trapped")) return false;
    return !scene.board?.walls?.[indexOf(scene.board, point)];
  }

  tap(point: Point): void {
    const { scene, game, editor, editable, mode, request } = this.widget;
    if (!scene || !contains(scene.bounds, point)) return;
    this.#cursor = point;
    if (game) game.move(point);
    else if (this.painting) {
      editor.beginStroke(point);
      editor.endStroke();
    } else if (editable && mode.click && this.#isOpen(point)) {
      editor.edit(mode.click(scene.name(point), request));
    }
  }

  #handleAt(point: Point): Attribute | undefined {
    const { scene, game, editable } = this.widget;
    if (!editable && !game?.playing) return undefined;
    return scene?.handles?.find((handle) => samePoint(handle.point, point))?.attribute;
  }

  holds(point: Point): boolean {
    return !this.painting && this.#handleAt(point) !== undefined;
  }

  pickUp(point: Point): Drag | undefined {
    const { scene, game, editor, stage } = this.widget;
    if (this.painting && scene && contains(scene.bounds, point)) {
      let begun = false;
      return {
        immediate: true,
        move(to) {
          if (!begun) editor.beginStroke(point);
          begun = true;
          editor.extendStroke(to);
        },
        end: () => editor.endStroke(),
      };
    }
    const attribute = this.#handleAt(point);
    if (!scene || !attribute) return undefined;
    if (!game) {
      return {
        move: (to) => this.#isOpen(to) && editor.edit({ [attribute]: scene.name(to) }, "finish"),
      };
    }
    const carry = (to?: Point): void => {
      this.carried = to;
      stage.redraw();
    };
    return {
      move: (_, exact) => carry(exact),
      end(to) {
        carry();
        if (to && contains(scene.bounds, to)) game.move(to, "dropped");
      },
    };
  }

  /** Only keys that do something here are kept from the page. */
  press(event: KeyboardEvent): void {
    const action = this.#actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  #actionFor({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): (() => void) | undefined {
    const { widget, cursor } = this;
    const { stage, timeline, editor, game, options } = widget;
    if (ctrlKey || metaKey || altKey) {
      if (key !== "z" || altKey) return undefined;
      return game ? () => game.undo() : widget.editable ? () => editor.undo() : undefined;
    }
    const way = CURSOR_KEYS[key];
    if (way) {
      const sign = options.flipped ? -1 : 1;
      return () => {
        this.moveCursor([cursor[0] + way[0] * sign, cursor[1] + way[1] * sign]);
        if (shiftKey && this.painting) this.tap(this.cursor);
      };
    }
    const zoom = (factor: number) => () => {
      stage.zoom(factor);
      stage.reveal(cursor);
    };
    const choose = (): void => this.tap(cursor);
    const playback: Record<string, () => void> = {
      ",": () => widget.stepBy(-1),
      ".": () => widget.stepBy(1),
      p: () => widget.command(() => (timeline.playing ? timeline.pause() : timeline.play())),
    };
    const actions: Record<string, () => void> = {
      Enter: choose,
      " ": choose,
      "+": zoom(ZOOM_STEP),
      "=": zoom(ZOOM_STEP),
      "-": zoom(1 / ZOOM_STEP),
      0() {
        stage.aim = undefined;
      },
      ...(game?.playing ? {} : playback),
    };
    return actions[key];
  }
}
