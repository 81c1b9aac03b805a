export type { FoundLink } from "../documents/links.ts";
export * from "../presets/recommended.ts";
export type { Deduplicated } from "../runtime/calls.ts";
export type { CleanResult, Diagnostic, ErrorCode, WarningCode } from "../runtime/result.ts";
