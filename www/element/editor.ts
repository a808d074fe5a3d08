// What the visitor changes. Every edit goes to the attributes, and comes back through them.
import type { Point, Position, Request } from "../solver/answers.ts";
import { instant, trimInstant } from "../solver/instant.ts";
import { isProblem } from "../solver/problem.ts";
import { contains } from "../view/camera.ts";
import { boundsOf, indexOf, pointOf } from "../view/squares.ts";
import { type Attribute, type Edits, readRequest } from "./options.ts";
import type { Widget } from "./widget.ts";

const MOST_UNDONE = 200;
/** Stretching a shape over more squares than this would hold up the page. */
const MOST_STRETCHED = 2 ** 20;

/** What a new size can leave off the board, and what then takes its place. */
const STRANDED: Record<string, Edits> = {
  board: { board: null },
  blocked: { blocked: null },
  from: { from: null },
  to: { to: null },
};

interface Stroke {
  position: Position;
  walls: Uint8Array;
  /** 1 to paint, 0 to erase: the opposite of the square where it began. */
  value: number;
  last: Point;
}

export class Editor {
  /** Whether clicks and drags paint walls. */
  brush = false;

  /** For each stroke, the edits that take it back. */
  #history: Edits[] = [];
  #stroke: Stroke | undefined;

  constructor(readonly widget: Widget) {}

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  /** A click or a choice is played; a drag or a stroke shows its finished picture as it goes. */
  edit(edits: Edits, then: "play" | "finish" = "play"): void {
    const { host } = this.widget;
    for (const [name, value] of Object.entries({ ...edits, step: null })) {
      if (value === null) host.removeAttribute(name);
      else host.setAttribute(name, value);
    }
    this.widget.edited(then);
  }

  /** A change in the form. Squares that it leaves off the board, or under a wall, are dropped. */
  enter(attribute: Attribute, value: string | null): void {
    let edits: Edits = { [attribute]: value };
    if (attribute === "size" || attribute === "blocked" || attribute === "board") {
      const resized = attribute === "size" ? this.#resizedShape(value) : undefined;
      edits = this.#withoutStranded(
        resized ?? { ...this.#replaced(attribute, value), ...edits },
        attribute,
      );
      this.#history.push(this.#inverse(edits));
    }
    this.edit(edits);
  }

  /** A picture stands in place of a size and a list, so each displaces the other. */
  #replaced(attribute: Attribute, value: string | null): Edits {
    const { host, position } = this.widget;
    if (attribute === "board") return value ? { size: null, blocked: null } : {};
    if (attribute === "size" || !host.hasAttribute("board") || !position) return {};
    return { board: null, size: `${position.width}x${position.height}` };
  }

  /** A shape is stretched to a new size. A list of blocked squares keeps its names instead. */
  #resizedShape(size: string | null): Edits | undefined {
    const { host, position: old, mode } = this.widget;
    if (!size || !mode.painted || !old?.walls || !host.hasAttribute("board")) return undefined;
    const fresh = this.#position({ size });
    if (!fresh || fresh.width * fresh.height > MOST_STRETCHED) return undefined;
    const walls = new Uint8Array(fresh.width * fresh.height).map((_, square) => {
      const [x, y] = pointOf(fresh, square);
      const from: Point = [
        Math.floor(((x + 0.5) * old.width) / fresh.width),
        Math.floor(((y + 0.5) * old.height) / fresh.height),
      ];
      return old.walls?.[indexOf(old, from)] ?? 0;
    });
    return this.#written(fresh, walls);
  }

  #withoutStranded(edits: Edits, entered: Attribute): Edits {
    const { host, options } = this.widget;
    if (options.mode === "check") return edits;
    const get = (name: Attribute): string | null =>
      edits[name] === undefined ? host.getAttribute(name) : edits[name];
    try {
      instant().position(readRequest(options, get));
      return edits;
    } catch (error) {
      const field = isProblem(error) ? error.field : "";
      const drop = field === entered || field in edits ? undefined : STRANDED[field];
      return drop ? this.#withoutStranded({ ...edits, ...drop }, entered) : edits;
    } finally {
      trimInstant();
    }
  }

  /** By default as the attributes have it now: the board that shows may be a stroke behind. */
  #position(request = this.widget.request): Position | undefined {
    try {
      return instant().position(request);
    } catch {
      // The solver will refuse it too, and that error is the one that shows.
      return undefined;
    }
  }

  beginStroke(point: Point): void {
    const position = this.#position();
    if (!position || !contains(boundsOf(position), point)) return;
    const walls = position.walls ?? new Uint8Array(position.width * position.height);
    this.#stroke = { position, walls, value: walls[indexOf(position, point)] ? 0 : 1, last: point };
    this.#history.push({});
    this.#history = this.#history.slice(-MOST_UNDONE);
    this.extendStroke(point);
  }

  /** Paints every square on the way, however fast the pointer went. */
  extendStroke(point: Point): void {
    const stroke = this.#stroke;
    if (!stroke) return;
    const { position, walls, value, last } = stroke;
    const [dx, dy] = [point[0] - last[0], point[1] - last[1]];
    const count = Math.max(1, Math.abs(dx), Math.abs(dy));
    let consequences: Edits | undefined;
    for (let part = 0; part <= count; part++) {
      const share = part / count;
      const at: Point = [Math.round(last[0] + dx * share), Math.round(last[1] + dy * share)];
      const square = indexOf(position, at);
      if (!contains(boundsOf(position), at) || walls[square] === value) continue;
      walls[square] = value;
      const allowed = this.widget.mode.painted?.(position, walls, this.widget.request);
      if (allowed) consequences = allowed;
      else walls[square] = 1 - value;
    }
    stroke.last = point;
    if (!consequences) return;
    const edits = { ...consequences, ...this.#written(position, walls) };
    this.#history.push({ ...this.#inverse(edits), ...this.#history.pop() });
    this.edit(edits, "finish");
  }

  endStroke(): void {
    if (this.#stroke && Object.keys(this.#history.at(-1) ?? {}).length === 0) this.#history.pop();
    this.#stroke = undefined;
  }

  clearWalls(): void {
    const position = this.#position();
    if (!position?.walls) return;
    const edits = this.#written(position, new Uint8Array(position.walls.length));
    this.#history.push(this.#inverse(edits));
    this.edit(edits, "finish");
  }

  undo(): void {
    const edits = this.#history.pop();
    if (edits) this.edit(edits, "finish");
  }

  /** The strokes belong to a position that something else has replaced. */
  forget(): void {
    this.#history = [];
  }

  /** For our own page: the shortest attributes for the board of `request`. It throws if it is bad. */
  compact(request: Request): Edits {
    const position: Position = instant().position(request);
    const { width, height, walls = new Uint8Array(width * height) } = position;
    return this.#written(position, walls);
  }

  #written({ width, height }: Position, walls: Uint8Array): Edits {
    const {
      size = null,
      blocked,
      board = null,
    }: Edits = instant().writeBoard(width, height, walls);
    trimInstant();
    return { size, blocked: blocked || null, board };
  }

  #inverse(edits: Edits): Edits {
    const { host } = this.widget;
    return Object.fromEntries(Object.keys(edits).map((name) => [name, host.getAttribute(name)]));
  }
}
