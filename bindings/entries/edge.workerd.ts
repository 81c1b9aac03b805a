import "../wasm/load-workerd.ts";

export * from "../edge/api.ts";
