/** How a long export is watched and stopped. */
export interface Work {
  signal: AbortSignal;
  progress(fraction: number): void;
}

/** Lets the page draw and answer, and throws if the work was cancelled meanwhile. */
export async function breathe({ signal, progress }: Work, fraction: number): Promise<void> {
  progress(fraction);
  // A timer would be slowed to one a second when the tab is in the background.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  signal.throwIfAborted();
}
