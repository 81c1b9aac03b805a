export * from "../edge/api.ts";
