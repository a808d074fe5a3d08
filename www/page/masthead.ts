import { html, nothing, type TemplateResult } from "lit/html.js";
import type { ModeName, Options } from "../element/options.ts";
import { optionsOf } from "./attributes.ts";
import { openExport } from "./export/dialog.ts";
import { openHelp } from "./help.ts";
import { icon, logo } from "./icons.ts";
import type { Navigation } from "./navigation.ts";
import { openShare } from "./share/dialog.ts";

export const TABS: Record<ModeName, string> = {
  path: "Shortest path",
  tour: "Tours",
  trapped: "Trapped knight",
  check: "Check a tour",
};

/** The first press always changes the look, whichever the system prefers. */
function nextTheme(theme: Options["theme"]): Options["theme"] {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  if (theme === "auto") return system === "dark" ? "light" : "dark";
  return theme === system ? "auto" : system;
}

function tab(navigation: Navigation, mode: ModeName): TemplateResult {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigation.openTab(mode);
  };
  const current = mode === navigation.mode ? "page" : nothing;
  return html`<a href="#mode=${mode}" aria-current=${current} @click=${follow}>${TABS[mode]}</a>`;
}

export function masthead(navigation: Navigation): TemplateResult {
  const { theme } = optionsOf(navigation.attributes);
  const turn = (): void => {
    const next = nextTheme(theme);
    navigation.edit({ theme: next === "auto" ? null : next });
  };
  return html`<h1>${logo}<span>Knight <i>Errant</i></span></h1>
    <nav aria-label="Modes">${(Object.keys(TABS) as ModeName[]).map((mode) => tab(navigation, mode))}</nav>
    <div class="actions">
      <button class="quiet" aria-label="Theme: ${theme}" title="Theme: ${theme}" @click=${turn}>${icon(theme)}</button>
      <button class="quiet" @click=${openHelp}>${icon("help")}<span class="spare">Help</span></button>
      <button class="quiet" @click=${() => openExport(navigation.widget)}>${icon("export")}<span class="spare">Export</span></button>
      <button class="primary" @click=${() => openShare(navigation.board)}>${icon("share")}<span>Share</span></button>
    </div>`;
}
