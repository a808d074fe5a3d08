// wasm-bindgen's glue keeps its one instance in module variables, and never lets it go. Wrapped in a
// function it gives a fresh instance on each call, to replace one that has trapped or grown.
import { transformSync } from "esbuild";
import { readText, write } from "./files.mjs";
import { fail } from "./shell.mjs";

const EXPORTED = /^export (?=(?:function|class) (\w+))/gm;
const LOADERS = /^export \{ initSync, \w+ as default \};?$/m;
const INTERNALS = ["function __wbg_get_imports(", "function __wbg_finalize_init("];

export function writeBindings(gluePath) {
  const glue = readText(gluePath);
  if (!LOADERS.test(glue) || !INTERNALS.every((text) => glue.includes(text))) {
    fail(`wasm-bindgen's output has changed shape: adapt scripts/lib/bindings.mjs to ${gluePath}`);
  }
  const names = [...glue.matchAll(EXPORTED)].map((match) => match[1]);
  const start = `ready = WebAssembly.instantiate(compiled, __wbg_get_imports()).then((instance) => ({
    memory: __wbg_finalize_init(instance, compiled).memory,
    functions: { ${names.join(", ")} },
  }));`;
  // Tree shaking drops the stock loaders, and with them the only `fetch` in the widget.
  const body = glue.replace(EXPORTED, "").replace(LOADERS, start);
  const { code } = transformSync(body, { treeShaking: true });
  write(
    "build/bindings.js",
    `export function createBindings(compiled) {\nlet ready;\n${code}return ready;\n}\n`,
  );
  write(
    "build/bindings.d.ts",
    `export type Bindings = Omit<typeof import("./bindgen/solver.js"), "default" | "initSync">;
export function createBindings(
  compiled: WebAssembly.Module,
): Promise<{ memory: WebAssembly.Memory; functions: Bindings }>;
`,
  );
}
