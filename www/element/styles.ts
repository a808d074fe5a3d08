// One sheet for every board. It is adopted, since a strict CSP refuses a <style> element.
import { COLOURS } from "../view/palette.ts";

/** The build minifies templates with this tag. */
const css = (parts: TemplateStringsArray): string => parts.join("");

const LAYOUT = css`
  :host { display: block; max-width: 100%; }
  :host([hidden]) { display: none; }
  * { box-sizing: border-box; }
  p { margin: 0; }

  .frame {
    /* Nothing that the site's theme sets on its text comes in. */
    all: initial;
    display: block;
    box-sizing: border-box;
    direction: ltr;
    visibility: inherit;
    container-type: inline-size;
    contain-intrinsic-inline-size: min(520px, 100vw - 48px);
    position: relative;
    padding: 8px;
    border-radius: 8px;
    background: var(--background);
    color: var(--text);
    accent-color: var(--accent);
    font: 15px/1.4 var(--knight-font, system-ui, "Segoe UI", Roboto, "Noto Sans", sans-serif);
    --muted: color-mix(in srgb, var(--text) 74%, var(--background));
    --line: color-mix(in srgb, var(--text) 22%, var(--background));
    --raised: color-mix(in srgb, var(--text) 6%, var(--background));
    --room: initial;
    --tallest: var(--knight-board-height, max(280px, 100svh - 170px));
  }
  .layout { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px 28px; }
  .main, .side {
    width: 100%;
    max-width: max(400px, var(--tallest) * var(--shape, 1));
    margin: 0 auto;
    display: flex;
    flex-direction: column;
    gap: 6px;
  }
  .side { gap: 10px; }
  @container (min-width: 760px) {
    .beside .layout {
      grid-template-columns: minmax(0, max(400px, var(--tallest) * var(--room, var(--shape, 1)))) clamp(272px, 31%, 360px);
      justify-content: center;
    }
    .beside .side { padding-top: 30px; }
    /* On our own page, the side keeps its place and its height whatever the board's shape. */
    [data-home] .layout { --room: 1.35; min-height: calc(var(--tallest) + 72px); }
  }
  @container (min-width: 1400px) {
    .layout { font-size: 18px; }
    .beside .layout {
      grid-template-columns: minmax(0, max(400px, var(--tallest) * var(--room, var(--shape, 1)))) 440px;
    }
  }

  .stage {
    position: relative;
    width: 100%;
    aspect-ratio: var(--shape, 1);
    max-height: var(--tallest);
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }
  canvas, .grid { position: absolute; inset: 0; width: 100%; height: 100%; }
  canvas { touch-action: pan-x pan-y; }
  .editable canvas { cursor: pointer; }
  .frame canvas.holds { cursor: grab; }
  .frame.painting canvas { cursor: crosshair; }
  .grid { overflow: clip; pointer-events: none; }
  .squares { position: absolute; display: flex; flex-direction: column; }
  .squares div { display: flex; flex: 1; }

  .probes, .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .probes i { transition: color 1ms; forced-color-adjust: none; }

  .caption { font-size: 1.15em; font-weight: 650; text-align: center; overflow-wrap: anywhere; }
  .prompt { font-weight: 600; text-align: center; }
  .editable .prompt { font-weight: 400; color: var(--muted); }
  .summary { font-size: 1.1em; font-weight: 600; overflow-wrap: anywhere; }
  .negative, .problem { padding: 6px 10px; border-left: 3px solid var(--alert); font-weight: 450; }
  .negative { background: var(--raised); font-size: 1em; }
  .problem { background: color-mix(in srgb, var(--alert) 10%, var(--background)); font-size: 1em; }
  .notes { display: grid; gap: 3px; align-content: start; font-size: 0.93em; }
  .notes.told { min-height: 4.6em; }
  .note { color: var(--muted); overflow-wrap: anywhere; font-variant-numeric: tabular-nums; }
  .lead { color: var(--text); font-size: 1.3em; font-weight: 600; line-height: 1.25; }
  .chips { display: flex; flex-wrap: wrap; gap: 3px; align-items: baseline; font-size: 1.12em; }
  .chips span { padding: 0 0.35em; border: 1px solid var(--line); border-radius: 4px; color: var(--text); }
  .chips .fresh { border-color: var(--accent); background: var(--accent); color: var(--background); }
  ul.note { margin: 0; padding: 0; list-style: none; columns: 9em; }
  .note b { color: var(--text); font-weight: 600; margin-right: 0.3em; }

  @media print {
    .bar, .fields, details, .offers, .editable .prompt { display: none !important; }
  }
`;

const CONTROLS = css`
  button, select, input, textarea, .file {
    font: inherit;
    color: inherit;
    min-height: 36px;
    margin: 0;
    padding: 4px 10px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--background);
  }
  button, .file {
    background: var(--raised);
    cursor: pointer;
    touch-action: manipulation;
    display: inline-flex;
    align-items: center;
    justify-content: center;
  }
  @media (hover: hover) {
    button:hover, .file:hover { border-color: var(--muted); }
  }
  button[aria-pressed="true"], .play, .pause {
    background: var(--accent);
    border-color: var(--accent);
    color: var(--background);
  }
  @media (forced-colors: active) {
    button[aria-pressed="true"] { border-width: 3px; }
  }
  button[aria-disabled="true"] { opacity: 0.4; cursor: default; }
  :focus-visible, .file:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 1px; }
  [aria-invalid="true"] { border-color: var(--alert); box-shadow: 0 0 0 1px var(--alert); }
  ::placeholder { color: var(--muted); opacity: 0.85; }
  textarea { font: 13px/1.35 ui-monospace, Menlo, Consolas, monospace; resize: vertical; }
  /* iOS zooms the page when a smaller field takes the focus. */
  @media (pointer: coarse) {
    input, select, textarea { font-size: 16px; }
  }

  .bar, .row, .group { display: flex; align-items: center; gap: 6px; }
  .bar, .row { flex-wrap: wrap; }
  .group { gap: 2px; }
  .zoom { margin-left: auto; }
  .icon { width: 36px; padding: 0; }
  .icon:not(.play, .pause) { background: none; border-color: transparent; }
  .icon svg {
    width: 22px;
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .zoom button:last-child { padding: 4px 6px; background: none; border-color: transparent; }
  .scrubber { flex: 1; min-width: 0; padding: 0; border: 0; background: none; cursor: pointer; }
  .speed { max-width: 6.5em; padding: 4px; }
  @container (max-width: 459px) {
    .bar { gap: 0 6px; }
    .scrubber { order: -1; flex-basis: 100%; min-height: 28px; }
    .speed { margin-left: auto; max-width: 4.6em; }
    .icon { width: 33px; }
    .puzzle { width: 100%; margin-bottom: 4px; }
    .puzzle button { flex: 1 1 auto; padding: 4px 6px; min-height: 42px; }
  }
  /* A small puzzle needs no zoom buttons, until a pinch has to be undone. */
  .stage:has(canvas:not(.aimed)) + .bar .small ~ .zoom { display: none; }
  progress { flex: 1; }

  .fields { display: flex; flex-wrap: wrap; gap: 8px; align-items: end; }
  .field { flex: 1 1 72px; display: grid; gap: 2px; min-width: 0; }
  .field > span { font-size: 0.85em; color: var(--muted); }
  .field > :last-child { width: 100%; min-width: 0; }
  .menu { flex: 2 1 130px; }
  .wide { flex-basis: 100%; }
  .tools { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 14px; flex-basis: 100%; }
  .flag { display: flex; align-items: center; gap: 6px; min-height: 36px; cursor: pointer; }
  .flag input { width: 18px; height: 18px; min-height: 0; flex: none; }
  .file { position: relative; }
  .segments { display: flex; flex-wrap: wrap; gap: 4px; }
  .segments button { flex: 1 1 auto; padding: 4px; font-size: 0.93em; }
  summary { color: var(--muted); cursor: pointer; padding: 5px 0; width: fit-content; }
  details .fields { padding-top: 4px; }
`;

/** Each colour is the site's `--knight-…` property if it has one, and otherwise the theme's. */
function colours(theme: 0 | 1): string {
  const properties = Object.entries(COLOURS).map(
    ([name, defaults]) => `--${name}:var(--knight-${name},${defaults[theme]});`,
  );
  return `{color-scheme:${theme ? "dark" : "light"};${properties.join("")}}`;
}

let sheet: CSSStyleSheet | undefined;

export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    const dark = `.frame.dark${colours(1)}@media(prefers-color-scheme:dark){.frame.auto${colours(1)}}`;
    sheet.replaceSync(`${LAYOUT}${CONTROLS}.frame${colours(0)}${dark}`);
  }
  return sheet;
}
