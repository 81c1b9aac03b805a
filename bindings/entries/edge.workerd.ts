import "../wasm/load-workerd.ts";

export * from "../edge/helpers.ts";
