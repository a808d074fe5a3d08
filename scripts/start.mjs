import { build } from "./lib/build.mjs";
import { readOptions } from "./lib/options.mjs";
import { serve } from "./lib/server.mjs";
import { fail, inRoot } from "./lib/shell.mjs";

const USUAL_PORT = 8064;

const { values } = readOptions("npm start -- [--quick] [--port NUMBER]", {
  options: { quick: { type: "boolean" }, port: { type: "string" } },
});
if (values.port !== undefined && !(/^\d+$/.test(values.port) && Number(values.port) <= 65_535)) {
  fail(`--port must be a number from 0 to 65535, not "${values.port}".`);
}

await build(values);

const listen = (port) => serve({ folder: inRoot("dist"), port });
const server = await listen(Number(values.port ?? USUAL_PORT)).catch((error) =>
  values.port === undefined
    ? listen(0)
    : fail(`Cannot use port ${values.port} (${error.code}): choose another, or leave --port out.`),
);
console.log(`\nKnight Errant is at ${server.url()}\nPress Ctrl+C to stop.`);
