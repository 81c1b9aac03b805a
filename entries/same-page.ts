export * from "./calls/keys.ts";
export * from "./calls/urls.ts";
