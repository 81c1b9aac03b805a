// What `urlwash compile --documents` makes.
export * from "./calls/documents.ts";
export * from "./compiled.ts";
