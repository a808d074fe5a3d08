// The page round the element: tabs, galleries, Share and Export.
import { html, nothing, render } from "lit/html.js";
import { optionsOf } from "./attributes.ts";
import { fitToFrame } from "./embed.ts";
import { Gallery } from "./gallery/gallery.ts";
import { FAVICON } from "./icons.ts";
import { masthead, TABS } from "./masthead.ts";
import { Navigation } from "./navigation.ts";
import { linkMender, positionTools } from "./tools.ts";

function start(board: HTMLElement, header: HTMLElement, aside: HTMLElement): void {
  const navigation = new Navigation(board, draw);
  const gallery = new Gallery(navigation, draw);
  const { widget } = navigation;
  let stopFitting: (() => void) | undefined;

  function draw(): void {
    const { embed } = navigation;
    const { theme, mode, caption } = optionsOf(navigation.attributes);
    const root = document.documentElement;
    root.dataset.theme = theme;
    root.classList.toggle("embed", embed);
    document.title = `${caption || TABS[mode]} · Knight Errant`;
    if (widget.input.atHome === embed) {
      widget.input.atHome = !embed;
      widget.render();
    }
    if (embed) stopFitting ??= fitToFrame(board);
    else {
      stopFitting?.();
      stopFitting = undefined;
    }
    render(embed ? nothing : masthead(navigation), header);
    const side = (): unknown =>
      html`${linkMender(navigation)}${positionTools(navigation)}${gallery.template()}`;
    render(embed ? nothing : side(), aside);
  }

  navigation.start();
}

const [board, header, aside] = ["board", "masthead", "aside"].map((id) =>
  document.getElementById(id),
);
document.querySelector("link[rel=icon]")?.setAttribute("href", FAVICON);
if (board && header && aside && customElements.get("knight-board")) {
  document.getElementById("unbuilt")?.remove();
  start(board, header, aside);
} else document.getElementById("unbuilt")?.classList.add("shown");
