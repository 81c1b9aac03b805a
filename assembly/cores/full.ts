// The exports of the core behind `createCleaner`.
export * from "../bulk/exports";
export { judgeRequest, resolve } from "../calls/urls";
export * from "./documents";
