// The instance on the main thread, for what must be immediate: names, labels, what is offered.
import { compile } from "./compile.ts";
import { type Engine, instantiate } from "./engine.ts";
import { problem } from "./problem.ts";

/** Wasm memory never shrinks, so an instance that has grown past this is replaced. */
export const MOST_KEPT_BYTES = 32 * 2 ** 20;

const UNAVAILABLE =
  "This board cannot start here. It needs WebAssembly, which the site's Content-Security-Policy " +
  "must allow with 'wasm-unsafe-eval', or else embed it as an iframe. A browser from before 2023 may be too old.";

let engine: Engine | undefined;
let loading: Promise<void> | undefined;

function load(): Promise<void> {
  loading ??= compile()
    .then(instantiate)
    .then(
      (fresh) => {
        engine = fresh;
      },
      () => {
        throw problem("unavailable", "", UNAVAILABLE);
      },
    )
    .finally(() => {
      loading = undefined;
    });
  return loading;
}

/** Resolves once `instant` can be called. */
export async function startInstant(): Promise<void> {
  if (!engine) await load();
}

export function instant(): Engine {
  if (!engine) throw problem("unavailable", "", UNAVAILABLE);
  return engine;
}

/** Call after work that may have been large. The old instance serves until the new one is ready. */
export function trimInstant(): void {
  if (engine && engine.memoryBytes() > MOST_KEPT_BYTES) load().catch(() => undefined);
}
