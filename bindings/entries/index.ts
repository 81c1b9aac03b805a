// Two bundles, so that a program that uses the plain calls alone ships no compiler.

export type { StringColumn } from "../bulk/column.ts";
export type { Cleaner } from "../cleaner/cleaner.ts";
export type { Change, Explanation } from "../cleaner/explain.ts";
export type { ResourceType } from "../common/request-types.ts";
export type { FoundLink } from "../documents/links.ts";
export type { Form, Policy, PresetName } from "../policy/types.ts";
export type { Rule, RuleSet } from "../rules/types.ts";
export type { Deduplicated } from "../runtime/calls.ts";
export type { Group } from "../runtime/group.ts";
export type { RequestDecision, RequestDetails } from "../runtime/request.ts";
export type { CleanResult, Diagnostic, ErrorCode, WarningCode } from "../runtime/result.ts";
export { createCleaner } from "./cleaner.ts";
export { clean, cleanUrl, comparisonKey, deduplicate, equivalent } from "./plain.ts";
