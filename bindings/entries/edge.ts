import "../wasm/load-inline.ts";

export * from "../edge/helpers.ts";
