// The exports of a core for the plain calls and for documents.
export * from "../documents/exports";
export * from "./plain";
