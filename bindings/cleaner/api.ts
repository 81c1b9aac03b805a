export type { ResourceType } from "../common/request-types.ts";
export type { Form, Policy, PresetName } from "../policy/types.ts";
export { clean, cleanUrl, comparisonKey, deduplicate, equivalent } from "../presets/conservative.ts";
export type { Rule, RuleSet } from "../rules/types.ts";
export type { Deduplicated } from "../runtime/calls.ts";
export type { RequestDecision, RequestDetails } from "../runtime/request.ts";
export type { CleanResult, Diagnostic, ErrorCode, WarningCode } from "../runtime/result.ts";
export { type Cleaner, createCleaner } from "./cleaner.ts";
export type { Change, Explanation } from "./explain.ts";
