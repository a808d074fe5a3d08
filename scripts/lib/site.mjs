// Copies the pages into dist/, so that the folder is the whole site, under any sub-path.
import { exists, filesUnder, readText, write } from "./files.mjs";

/** `src="dist/page.js"` becomes `src="page.js"`, and `"../dist/x.js"` becomes `"../x.js"`. */
const withoutDist = (html) => html.replace(/(\b(?:src|href)="(?:\.\.?\/)?)dist\//g, "$1");

export function buildSite() {
  const examples = exists("examples") ? filesUnder("examples") : [];
  for (const page of ["index.html", ...examples].filter((path) => path.endsWith(".html"))) {
    if (exists(page)) write(`dist/${page}`, withoutDist(readText(page)));
  }
}
