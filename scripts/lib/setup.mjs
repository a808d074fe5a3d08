// Brings a fresh clone to the point where it can build. Imports no package, as none may be there yet.
import { exists, readJson } from "./files.mjs";
import { attempt, fail, npm, output, run, say } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";

export function ensurePackages() {
  if (Number.parseInt(process.versions.node, 10) < 20) {
    fail(`Node 20 or later is needed, not ${process.version}: get it from https://nodejs.org`);
  }
  const { packages } = readJson("package-lock.json");
  const isCurrent = (name) => {
    const manifest = `node_modules/${name}/package.json`;
    const locked = packages[`node_modules/${name}`];
    return exists(manifest) && readJson(manifest).version === locked?.version;
  };
  if (Object.keys(readJson("package.json").devDependencies).every(isCurrent)) return;
  say("Installing packages");
  run(npm("ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"));
}

export function ensureRust() {
  if (!output(["cargo", "--version"])) {
    fail("Rust is needed: install it from https://rustup.rs, then open a new terminal.");
  }
  const libraries = output(["rustc", "--print", "target-libdir", "--target", WASM_TARGET]);
  if (!libraries || !exists(libraries)) addWithRustup("target", WASM_TARGET);
}

/** rustup's minimal profile leaves these two out. */
export function ensureRustLinters() {
  if (!output(["cargo", "fmt", "--version"])) addWithRustup("component", "rustfmt");
  if (!output(["cargo", "clippy", "--version"])) addWithRustup("component", "clippy");
}

function addWithRustup(kind, name) {
  if (attempt(["rustup", kind, "add", name])) return;
  fail(`Rust's ${name} ${kind} is needed: with https://rustup.rs, run rustup ${kind} add ${name}`);
}
