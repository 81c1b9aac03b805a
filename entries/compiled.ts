// What `urlwash compile` makes.
export * from "../bindings/edge/api.ts";
export * from "./calls/keys.ts";
export * from "./calls/urls.ts";
