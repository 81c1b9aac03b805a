import "../wasm/load-inline.ts";

export * from "../api.ts";
