import "../wasm/load-workerd.ts";

export * from "../cleaner/api.ts";
