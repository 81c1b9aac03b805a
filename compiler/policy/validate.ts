import { boolean, type Check, listOf, objectOf, oneOf, orNull, refuse } from "../../bindings/common/check.ts";
import type { RuleSet } from "../../rules/types.ts";
import { hostPattern, MAX_RULES, nameOrPrefix, validateRuleSet } from "../../rules/validate.ts";
import { FORM_OPTIONS, type FormOption } from "./form-options.ts";
import { PRESETS } from "./presets.ts";
import type { Form, Policy, PresetName } from "./types.ts";
import { hostAliases, hostAndPort, lowercased, scheme } from "./values.ts";

function checkOf({ flags, isList, given }: FormOption): Check<unknown> {
  if (given) return given.check;
  if (isList) return listOf(oneOf(Object.keys(flags)));
  return "true" in flags ? boolean : oneOf(["keep", ...Object.keys(flags)]);
}

const KEY_CHECKS = Object.fromEntries(
  Object.entries(FORM_OPTIONS).map(([name, option]) => [name, checkOf(option)]),
) as { [Name in keyof typeof FORM_OPTIONS]: Check<never> };
// The clean URL takes its aliases from the policy's own field.
const { hostAliases: _, ...CLEAN_CHECKS } = KEY_CHECKS;

function schemes(value: unknown, field: string): Policy["schemes"] {
  if (value === "any") return value;
  if (Array.isArray(value) && value.length) return listOf(scheme)(value, field);
  return refuse(field, '"any" or an array of at least one scheme', value);
}

/** Counts as it goes, since copying all sets first could exhaust the heap before the limit is seen. */
function ruleSets(value: unknown, field: string): RuleSet[] {
  let count = 0;
  return listOf((item, itemField) => {
    const set = validateRuleSet(item, itemField);
    count += set.rules.length;
    return count > MAX_RULES ? refuse(`the number of rules in ${field}`, `at most ${MAX_RULES}`, count) : set;
  })(value, field);
}

const names = listOf(lowercased(nameOrPrefix));

export const validatePolicy: Check<Policy> = objectOf<Policy>({
  preset: oneOf(Object.keys(PRESETS) as PresetName[]),
  parser: oneOf(["literal", "browser"]),
  schemes,
  defaultScheme: orNull(scheme),
  defaultHost: orNull(hostAndPort),
  stripUtmParameters: boolean,
  trackingParameters: names,
  removeParameters: names,
  onlyParameters: orNull(names),
  keepParameters: names,
  hostAliases,
  rules: ruleSets,
  builtInRules: boolean,
  skipHosts: listOf(lowercased(hostPattern)),
  skipSignedUrls: boolean,
  categories: objectOf<NonNullable<Policy["categories"]>>({
    tracking: boolean,
    redirect: boolean,
    amp: boolean,
    mailGateway: boolean,
    affiliate: boolean,
  }),
  unwrap: oneOf(["off", "listed", "auto"]),
  clean: objectOf<Form>(CLEAN_CHECKS),
  key: objectOf<NonNullable<Policy["key"]>>(KEY_CHECKS),
});
