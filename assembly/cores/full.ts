// The exports of the core behind `createCleaner`.
export * from "../bulk/exports";
export { judgeRequest, resolve } from "../exports";
export * from "./documents";
