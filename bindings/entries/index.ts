import "../wasm/load-inline.ts";

export * from "../cleaner/api.ts";
