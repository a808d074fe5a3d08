import { packed } from "#wasm";
import { unpack } from "./lzma.ts";
import { join } from "./streams.ts";

let compiled: Promise<WebAssembly.Module> | undefined;

/** The solvers' module, compiled once and shared. A failure is not kept, so a later call tries again. */
export function compile(): Promise<WebAssembly.Module> {
  compiled ??= unpackAndCompile().catch((error: unknown) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
}

async function unpackAndCompile(): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const file = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) file[i] = text.charCodeAt(i);
  return WebAssembly.compile(join(await unpack(file)));
}
