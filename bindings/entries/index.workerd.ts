import "../wasm/load-workerd.ts";

export * from "../api.ts";
