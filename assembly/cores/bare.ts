// The exports of `urlwash compile --target wasm`. docs/wasm.md has the calling convention.
export { answer, clean, key, reserve } from "../bare/calls";
