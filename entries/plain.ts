export * from "./calls/urls.ts";
