export * from "../bindings/edge/api.ts";
