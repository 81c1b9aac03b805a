// The source of `loadCompiledCore`, through which a bundle gets its core as a `WebAssembly.Module`.
import { jsonOf } from "./source.ts";

/**
 * With the core inside, so that it needs no file, permission or bundler setting. Hex gzips a sixth smaller than base64
 * does, since equal bytes stay equal text. The hex has a line to itself, because Node prints the line of an uncaught
 * error, and is named once, because `bun build --minify` copies a constant to each use.
 */
export function inlineLoader(core: Uint8Array): string {
  return `const COMPILED_CORE = "${Array.from(core, (byte) => byte.toString(16).padStart(2, "0")).join("")}";
function bytesOfCompiledCore(hex) {
  if (Uint8Array.fromHex) return Uint8Array.fromHex(hex);
  if (globalThis.Buffer) return globalThis.Buffer.from(hex, "hex");
  const digit = (code) => (code & 15) + (code >> 6) * 9;
  const bytes = new Uint8Array(hex.length / 2);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = 16 * digit(hex.charCodeAt(2 * index)) + digit(hex.charCodeAt(2 * index + 1));
  }
  return bytes;
}
function loadCompiledCore() {
  return new WebAssembly.Module(bytesOfCompiledCore(COMPILED_CORE));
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
