// Compresses the wasm. www/solver/compile.ts undoes it.
import { transformSync } from "esbuild";
import { compress } from "lzma1";
import { readText } from "./files.mjs";

/** Higher levels only look further back than the module is long. */
const LZMA_LEVEL = 7;

/** Node 20 cannot import TypeScript. The file must import nothing itself. */
export function importTypeScript(path) {
  const { code } = transformSync(readText(path), { loader: "ts" });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

const { split } = await importTypeScript("www/solver/streams.ts");

export const pack = (wasm) => Buffer.from(compress(split(wasm), LZMA_LEVEL));
