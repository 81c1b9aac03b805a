import "../wasm/load-inline.ts";

export * from "../edge/api.ts";
