// Two bundles, so that a program that uses the plain calls alone ships no compiler.

export type { StringColumn } from "../bindings/bulk/column.ts";
export type { ResourceType } from "../bindings/common/request-types.ts";
export type { FoundLink } from "../bindings/documents/links.ts";
export type { Deduplicated } from "../bindings/runtime/calls.ts";
export type { Group } from "../bindings/runtime/group.ts";
export type { RequestDecision, RequestDetails } from "../bindings/runtime/request.ts";
export type { CleanResult, Diagnostic, ErrorCode, WarningCode } from "../bindings/runtime/result.ts";
export type { PairSpan, UrlSpans } from "../bindings/runtime/spans.ts";
export type { Cleaner } from "../compiler/cleaner/cleaner.ts";
export type { Change, Explanation } from "../compiler/cleaner/explain.ts";
export type { Form, Policy, PresetName } from "../compiler/policy/types.ts";
export type { Rule, RuleSet } from "../rules/types.ts";
export { createCleaner } from "./cleaner.ts";
export { clean, cleanUrl, comparisonKey, deduplicate, equivalent } from "./plain.ts";
