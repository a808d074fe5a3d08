import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { root } from "./shell.mjs";

// Paths here are absolute, or relative to the project's root.

export const exists = (path) => existsSync(resolve(root, path));

export const readBytes = (path) => readFileSync(resolve(root, path));

export const readText = (path) => readBytes(path).toString("utf8");

export const readJson = (path) => JSON.parse(readText(path));

export function write(path, contents) {
  const file = resolve(root, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, contents);
}

/** Every file under a folder, in a fixed order. Node 20.0 has no recursive `readdir`. */
export function filesUnder(folder) {
  return readdirSync(resolve(root, folder), { withFileTypes: true })
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory() ? filesUnder(path) : [path];
    })
    .sort();
}
