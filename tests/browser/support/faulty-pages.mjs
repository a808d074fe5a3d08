// Run by harness.test.mjs, which expects the tests named "fails" to fail and no others.
import { test } from "node:test";
import { openChromium, openFirefox, serve, withoutFirefox } from "./index.mjs";

const CASES = [
  ["passes a quiet page", "console.log('fine')", []],
  ["passes an allowed error", "throw new Error('expected')", [/expected/]],
  ["fails on a throw", "throw new Error('thrown')", [/expected/]],
  ["fails on a console error", "console.error('logged')", []],
];

for (const [browser, open, skip] of [
  ["Chromium", openChromium, false],
  ["Firefox", openFirefox, withoutFirefox],
]) {
  for (const [name, script, allowErrors] of CASES) {
    test(`${browser} ${name}`, { skip }, async (t) => {
      const page = await open(t, { allowErrors });
      const html = `<!doctype html><script>${script}</script>`;
      await page.goto((await serve(t, { pages: { "/index.html": html } })).url());
      await page.title();
    });
  }
}
