import type { ModeName } from "../element/options.ts";
import { check } from "./check.ts";
import type { Mode } from "./mode.ts";
import { path } from "./path.ts";
import { tour } from "./tour.ts";
import { trapped } from "./trapped.ts";

export const MODES: Record<ModeName, Mode> = { path, tour, trapped, check };
