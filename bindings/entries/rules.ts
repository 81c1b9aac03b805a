export { importBrave } from "../rules/formats/brave/import.ts";
export { exportCleanLinks } from "../rules/formats/cleanlinks/export.ts";
export { importCleanLinks } from "../rules/formats/cleanlinks/import.ts";
export { importClearUrls } from "../rules/formats/clearurls/import.ts";
export { importRemoveParam } from "../rules/formats/removeparam/import.ts";
export type { ExportResult, ImportResult, SkippedRule } from "../rules/formats/types.ts";
export { recommendedRules } from "../rules/recommended/index.ts";
export type {
  Category,
  NamePattern,
  Rewrite,
  Rule,
  RuleExample,
  RuleSet,
  Scope,
  TextPattern,
  Unwrap,
} from "../rules/types.ts";
