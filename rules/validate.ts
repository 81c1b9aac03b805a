// The build makes these from rules/definition/format.ts. Each returns a copy of its value, or throws a `TypeError` that
// names the field.
export {
  HOST_PATTERN,
  hostPattern,
  MAX_RULES,
  nameOrPrefix,
  rule as validateRule,
  ruleSet as validateRuleSet,
} from "../generated/rule-checks.ts";
