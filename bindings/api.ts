export type { Deduplicated } from "./calls.ts";
export { type Cleaner, createCleaner } from "./cleaner.ts";
export { clean, cleanUrl, comparisonKey, deduplicate, equivalent } from "./conservative.ts";
export type { Change, Explanation } from "./explain.ts";
export type { Form, Policy, PresetName } from "./policy/types.ts";
export type { RequestDecision, RequestDetails } from "./request.ts";
export type { CleanResult, Diagnostic, ErrorCode, WarningCode } from "./result.ts";
export type { Rule, RuleSet } from "./rules/types.ts";
