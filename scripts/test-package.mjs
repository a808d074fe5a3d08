// Uses the project as a stranger would, from a folder outside the checkout: the npm tarball, the npm
// package by git URL, and the crate by git URL. The last two see only what is committed.
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureBrowsers, launchChromium } from "./lib/browsers.mjs";
import { readText, write } from "./lib/files.mjs";
import { chooseChecks } from "./lib/options.mjs";
import { serve } from "./lib/server.mjs";
import { ensurePackages, ensureRust } from "./lib/setup.mjs";
import { fail, inRoot, nodeTool, npm, output, root, run, say } from "./lib/shell.mjs";

const REPOSITORY = pathToFileURL(root).href.replace(/\/$/, "");
const BROWSER_CRATES = /^(wasm-bindgen|js-sys|web-sys|serde)\S*/gm;

/** The environment of someone who has Node and no Rust. */
function withoutRust(folder) {
  const hasRust = (entry) =>
    ["cargo", "rustc", "cargo.exe"].some((name) => existsSync(join(entry, name)));
  const entries = process.env.PATH.split(delimiter).filter((entry) => !hasRust(entry));
  if (hasRust(dirname(process.execPath))) symlinkSync(process.execPath, join(folder, "node"));
  const env = { ...process.env, PATH: [folder, ...entries].join(delimiter) };
  if (output(["cargo", "--version"], { env })) fail("Could not hide cargo from PATH.");
  return env;
}

async function usePackage(folder, source, env) {
  const there = { cwd: folder, env };
  cpSync(inRoot("tests/package"), folder, { recursive: true });
  write(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  run(npm("install", "--no-audit", "--no-fund", source), there);
  run([process.execPath, "solvers.mjs"], there);
  for (const [module, resolution] of [
    ["nodenext", "nodenext"],
    ["preserve", "bundler"],
  ]) {
    const tsc = nodeTool("typescript/bin/tsc", "--strict", "--noEmit", "--target", "es2022");
    const modules = ["--module", module, "--moduleResolution", resolution];
    run([...tsc, ...modules, "--lib", "es2022", "types.ts"], there);
    run([...tsc, ...modules, "--lib", "es2022,dom", "page.ts"], there);
  }
  const { build } = await import("esbuild");
  await build({
    absWorkingDir: folder,
    entryPoints: ["page.ts"],
    bundle: true,
    outfile: "page.js",
  });
  await showPage(folder);
}

async function showPage(folder) {
  const pages = { "/index.html": '<!doctype html><body><script src="page.js"></script>' };
  const [server, browser] = await Promise.all([serve({ folder, pages }), launchChromium()]);
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(server.url());
    // The selector reaches into the shadow root, and waits for a canvas that has a size.
    await page.locator("knight-board canvas").first().waitFor();
    const moves = await page.$eval("knight-board", async (board) => (await board.result).moves);
    if (errors.length > 0) throw errors[0];
    if (moves !== 6) throw new Error(`The element found ${moves} moves from a1 to h8, not 6.`);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

const CHECKS = {
  async tarball(folder) {
    run(npm("pack", "--pack-destination", folder));
    const [filename] = readdirSync(folder);
    await usePackage(folder, `./${filename}`, withoutRust(folder));
  },
  git: (folder) => usePackage(folder, `git+${REPOSITORY}`, process.env),
  crate(folder) {
    const example =
      readText("README.md").match(/^```rust.*\n([\s\S]*?)^```/m)?.[1] ??
      fail("README.md has no Rust example.");
    // As in rustdoc, an example need not spell out its `main`.
    const body = example.replace(/^# .*\n/gm, "");
    const wrapped = `fn main() -> Result<(), Box<dyn std::error::Error>> {\n${body}Ok(())\n}\n`;
    write(join(folder, "src/main.rs"), /^fn main\(/m.test(body) ? body : wrapped);
    write(
      join(folder, "Cargo.toml"),
      '[package]\nname = "stranger"\nedition = "2024"\n\n' +
        `[dependencies]\nknight-errant = { git = "${REPOSITORY}" }\n`,
    );
    run(["cargo", "run", "--quiet"], { cwd: folder });
    const tree = output(["cargo", "tree", "--prefix", "none"], { cwd: folder });
    const unwanted = (tree ?? fail("cargo tree failed.")).match(BROWSER_CRATES);
    if (unwanted) fail(`A native build depends on ${unwanted.join(", ")}.`);
  },
};

const { names } = chooseChecks("npm run test:package", CHECKS);
ensurePackages();
ensureRust();
if (names.some((name) => name !== "crate")) await ensureBrowsers();
if (output(["git", "status", "--porcelain"]))
  say("Changes that are not committed reach only the tarball.");
for (const name of names) {
  const folder = mkdtempSync(join(tmpdir(), `knight-errant-${name}-`));
  console.log(`\n== ${name}, in ${folder} (kept if it fails)`);
  await CHECKS[name](folder);
  rmSync(folder, { recursive: true });
}
console.log(`\npackage: ${names.length} passed, 0 failed`);
