// The widget's own unpacking, against the library that packs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readBytes } from "../../scripts/lib/files.mjs";
import { importTypeScript, pack } from "../../scripts/lib/pack.mjs";

const { unpack } = await importTypeScript("www/solver/lzma.ts");
const { join } = await importTypeScript("www/solver/streams.ts");

const wasm = readBytes("build/bindgen/solver_bg.wasm");

async function assertRoundTrip(bytes) {
  const back = join(await unpack(Uint8Array.from(pack(bytes))));
  assert.ok(bytes.equals(back), `${bytes.length} bytes came back changed`);
}

test("the module comes back byte for byte", () => assertRoundTrip(wasm));

test("so do bytes that are no module", async () => {
  await assertRoundTrip(Buffer.alloc(0));
  await assertRoundTrip(Buffer.alloc(20_000, 0x20));
  await assertRoundTrip(pack(wasm.subarray(0, 30_000)));
  await assertRoundTrip(readBytes("docs/development.md"));
});

test("on a slow machine, unpacking lets other tasks run", async (t) => {
  const bytes = wasm.subarray(0, 30_000);
  let clock = 0;
  t.mock.method(performance, "now", () => (clock += 20));
  let ran = false;
  setTimeout(() => {
    ran = true;
  });
  await assertRoundTrip(bytes);
  assert.ok(ran);
});
