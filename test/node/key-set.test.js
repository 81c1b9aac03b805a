import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createCleaner } from "urlwash";
import { expect, onTestFinished, test } from "vitest";
import { compileCore } from "../../scripts/compile-core.js";

test("keys with equal hashes stay apart", async () => {
  // Among a million hashes of 32 bits about 116 pairs are equal. That none is has a chance of e to the -116.
  const text = Array.from({ length: 1_000_000 }, (_, n) => `http://a/${1_000_000 + n}\n`).join("");
  const unique = new Blob([text]).stream().pipeThrough(createCleaner().stream({ output: "unique" }));
  expect((await new Response(unique).arrayBuffer()).byteLength).toBe(text.length);
});

/** By length: SipHash-1-3 of the bytes 0, 1, 2 and so on, under the key of the bytes 0 to 15, as OpenSSL computes it. */
const KNOWN_HASHES = {
  0: 0xabac0158050fc4dcn,
  1: 0xc9f49bf37d57ca93n,
  7: 0xd3927d989bb11140n,
  8: 0x369095118d299a8en,
  9: 0x25a48eb36c063de4n,
  15: 0xd320d86d2a519956n,
  16: 0xcc4fdd1a7d908b66n,
  63: 0x9d199062b7bbb3a8n,
  200: 0xb73fe861830efaedn,
};

test("the hash is SipHash-1-3", async () => {
  const folder = mkdtempSync(join(tmpdir(), "urlwash-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "siphash.wasm");
  await compileCore(["--initialMemory", "1", "--outFile", file], { entry: "../bulk/siphash" });
  const { sipHash, memory } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(file))).exports;
  new Uint8Array(memory.buffer).set(Array.from({ length: 256 }, (_, byte) => byte));
  const [first, second] = new BigUint64Array(memory.buffer, 0, 2);
  for (const [length, hash] of Object.entries(KNOWN_HASHES)) {
    expect(BigInt.asUintN(64, sipHash(first, second, 0, Number(length))), `${length} bytes`).toBe(hash);
  }
});
