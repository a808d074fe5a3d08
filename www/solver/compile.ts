import { packed } from "#wasm";

let compiled: Promise<WebAssembly.Module> | undefined;

/** The solvers' module, compiled once and shared. A failure is not kept, so a later call tries again. */
export function compile(): Promise<WebAssembly.Module> {
  compiled ??= unpack()
    .then((bytes) => WebAssembly.compile(bytes))
    .catch((error: unknown) => {
      compiled = undefined;
      throw error;
    });
  return compiled;
}

async function unpack(): Promise<ArrayBuffer> {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) deflated[i] = text.charCodeAt(i);
  // Not a Blob, which some browsers read through their network layer, where a sandbox can refuse it.
  const source = new ReadableStream<BufferSource>({
    start(controller) {
      controller.enqueue(deflated);
      controller.close();
    },
  });
  // "deflate-raw" would need Node 20.12.
  return new Response(source.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}
