import { build } from "./lib/build.mjs";
import { readOptions } from "./lib/options.mjs";

const { values } = readOptions("npm run build -- [--quick]", {
  options: { quick: { type: "boolean" } },
});
await build(values);
