// Copies the pages into dist/, so that the folder is the whole site, under any sub-path.
import { filesUnder, readText, write } from "./files.mjs";

/** `src="dist/page.js"` becomes `src="page.js"`, and `"../dist/x.js"` becomes `"../x.js"`. */
const withoutDist = (html) => html.replace(/(\b(?:src|href)="(?:\.\.?\/)?)dist\//g, "$1");

export function buildSite() {
  for (const page of ["index.html", ...filesUnder("examples")].filter((path) =>
    path.endsWith(".html"),
  )) {
    write(`dist/${page}`, withoutDist(readText(page)));
  }
}
