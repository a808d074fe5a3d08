// knight-errant.js as a string. It comes in a script, since a page on disk cannot fetch its files.

/** Read while page.js first runs, which is the only time that it is known. */
export const OWN_SCRIPT =
  (document.currentScript as HTMLScriptElement | null)?.src ?? location.href;

const holder = globalThis as { knightErrantSource?: string };

export async function widgetSource(): Promise<string> {
  if (!holder.knightErrantSource) {
    const script = document.createElement("script");
    await new Promise((settle) => {
      script.src = new URL("widget-source.js", OWN_SCRIPT).href;
      script.onload = settle;
      script.onerror = settle;
      document.head.append(script);
    });
    script.remove();
  }
  if (holder.knightErrantSource) return holder.knightErrantSource;
  throw new Error("widget-source.js did not load. Check the connection, and try again.");
}
