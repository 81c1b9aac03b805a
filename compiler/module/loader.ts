// The source of `loadCompiledCore`, through which a bundle gets its core as a `WebAssembly.Module`.
import { DIGIT_COUNT, FIRST_DIGIT, PAGE_BYTES, PREFIX_BASE, RANK_COUNT } from "../../assembly/layout.ts";
import { CORE_DECODER } from "../../generated/core-decoder.ts";
import { jsonOf } from "./source.ts";

/** The text of assembly/layout/inline-core.ts. */
function encode(core: Uint8Array): { text: string; bytesByRank: number[] } {
  const counts = new Uint32Array(RANK_COUNT);
  for (const byte of core) counts[byte]++;
  const bytesByRank = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const codes: string[] = [];
  for (const [rank, byte] of bytesByRank.entries()) {
    const prefix = rank < DIGIT_COUNT ? [] : [PREFIX_BASE + Math.floor(rank / DIGIT_COUNT)];
    codes[byte] = String.fromCharCode(...prefix, FIRST_DIGIT + (rank % DIGIT_COUNT));
  }
  return { text: Array.from(core, (byte) => codes[byte]).join(""), bytesByRank };
}

/**
 * With the core inside, so that it needs no file, permission or bundler setting. The text has a line to itself, because
 * Node prints the line of an uncaught error, and is named once, because `bun build --minify` copies a constant to each use.
 */
export function inlineLoader(core: Uint8Array): string {
  const { text, bytesByRank } = encode(core);
  return `const COMPILED_CORE = ${jsonOf(text)};
function loadCompiledCore() {
  const decoder = new WebAssembly.Module(new Uint8Array([${CORE_DECODER}]));
  const { memory, decode } = new WebAssembly.Instance(decoder).exports;
  memory.grow(${Math.ceil((RANK_COUNT + text.length) / PAGE_BYTES)});
  const bytes = new Uint8Array(memory.buffer);
  bytes.set([${bytesByRank}]);
  const { written } = new TextEncoder().encodeInto(COMPILED_CORE, bytes.subarray(${RANK_COUNT}));
  return new WebAssembly.Module(bytes.subarray(${RANK_COUNT}, decode(written)));
}
// Jest's jsdom environment hides these two.
const { TextDecoder, TextEncoder } = globalThis.TextEncoder
  ? globalThis
  : (globalThis.process?.getBuiltinModule?.("node:util") ?? globalThis);
`;
}

/** For hosts that compile no bytes at run time, and give an imported .wasm file as a compiled module. */
export function importingLoader(specifier: string): string {
  return `import COMPILED_CORE from ${jsonOf(specifier)};
function loadCompiledCore() {
  return COMPILED_CORE;
}
`;
}
