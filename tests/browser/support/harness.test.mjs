// Every browser test relies on the harness to notice a page's errors, so that is tested too.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { inRoot } from "../../../scripts/lib/shell.mjs";
import { serve, withoutFirefox } from "./index.mjs";

test("a page's errors fail its test, unless they are allowed", () => {
  const { stdout, status } = spawnSync(
    process.execPath,
    ["--test-reporter=tap", inRoot("tests/browser/support/faulty-pages.mjs")],
    { encoding: "utf8", timeout: 600_000, env: { ...process.env, NODE_TEST_CONTEXT: undefined } },
  );
  const failures = [...stdout.matchAll(/^not ok \d+ - (.*)/gm)].map((match) => match[1]);
  const expected = ["Chromium", ...(withoutFirefox ? [] : ["Firefox"])].flatMap((browser) => [
    `${browser} fails on a throw`,
    `${browser} fails on a console error`,
  ]);
  assert.deepEqual(failures, expected, stdout);
  assert.equal(status, 1);
});

test("the server keeps to its sub-path, and sends a page's own headers", async (t) => {
  const headers = { "content-security-policy": "default-src 'self'" };
  const site = await serve(t, { base: "/club/", pages: { "/a.html": { body: "A", headers } } });
  const strict = await fetch(site.url("a.html"));
  assert.equal(await strict.text(), "A");
  assert.equal(strict.headers.get("content-security-policy"), "default-src 'self'");
  assert.match(await (await fetch(site.url("knight-errant.mjs"))).text(), /Knight Errant/);
  assert.equal((await fetch(`${site.origin}/knight-errant.mjs`)).status, 404);
  assert.notEqual((await serve(t)).origin, site.origin);
});
