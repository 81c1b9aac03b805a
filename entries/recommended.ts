export type { FoundLink } from "../bindings/documents/links.ts";
export type { Deduplicated } from "../bindings/runtime/calls.ts";
export type { CleanResult, Diagnostic, ErrorCode, WarningCode } from "../bindings/runtime/result.ts";
export * from "./presets/recommended.ts";
