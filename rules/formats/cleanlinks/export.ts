import type { Rule, RuleSet } from "../../types.ts";
import { validateRuleSet } from "../../validate.ts";
import { SkippedRules, unsupported } from "../skipped.ts";
import type { ExportResult } from "../types.ts";
import { checkUnwrap, keyOfPath, regexOfName, replacementOf } from "./export-patterns.ts";
import { levelsOfHost, levelsOfWildcardScope } from "./levels.ts";
import { type FileActions, Tree } from "./tree.ts";

/** Where a rule goes in the tree, and the conditions that are lost there. */
interface Placement {
  keyPaths: string[][];
  lost: string[];
}

/** CleanLinks' `.*` is one public suffix, so it stands for `shop.?` together with `shop.co.?` and `shop.com.?`. */
function withSuffixWildcards(hosts: readonly string[]): string[] {
  const all = new Set(hosts);
  const isCovered = (host: string): boolean => /\.com?\.\?$/.test(host) && all.has(host.replace(/com?\.\?$/, "?"));
  return hosts.filter((host) => !isCovered(host)).map((host) => host.replace(/\?$/, "*"));
}

function placementOf(rule: Rule, skips: SkippedRules): Placement {
  const wildcardLevels = levelsOfWildcardScope(rule);
  const hosts = rule.hosts
    ? withSuffixWildcards(rule.hosts).map((host) => skips.attempt(rule.id, () => levelsOfHost(host)))
    : [[]];
  const levels = wildcardLevels ? [wildcardLevels] : hosts.filter((one) => one !== undefined);
  const pathKeys = rule.path ? [keyOfPath(rule.path)] : [];
  const conditions = {
    pathAndQuery: rule.pathAndQuery,
    url: !wildcardLevels && rule.url,
    withParameter: rule.withParameter,
    // What acts on documents is exported, as CleanLinks too is about links.
    requestTypes: rule.requestTypes && !rule.requestTypes.includes("document"),
    except: rule.except?.length,
  };
  const lost = Object.entries(conditions).flatMap(([field, value]) => (value ? field : []));
  return { keyPaths: levels.map((one) => [...one, ...pathKeys]), lost };
}

/** A protection is exported even without its conditions, unless it would then switch off the whole list. */
function protectionsOf(rule: Rule, { lost }: Placement, inBothCases: boolean, skips: SkippedRules): FileActions {
  const { id, keep = [], protectPath } = rule;
  if (!keep.length && !protectPath) return {};
  const whitelist = keep.map(
    (name) => skips.attempt(id, () => regexOfName(name, inBothCases), "every name is kept there, since ") ?? ".*",
  );
  if (lost.length) {
    const isUnbounded = !rule.hosts && !rule.path && (protectPath || whitelist.includes(".*"));
    const outcome = isUnbounded ? "what the rule protects is unprotected" : "the rule protects more widely";
    skips.skip(id, `CleanLinks has no ${lost.join(" or ")}, so ${outcome}`);
    if (isUnbounded) return {};
  }
  return { whitelist, whitelist_path: protectPath };
}

function changesOf(rule: Rule, { lost }: Placement, skips: SkippedRules): FileActions {
  const { id, remove = [], removeFromFragment = [], rewrite = [], unwrap = [] } = rule;
  if (rule.key) skips.skip(id, "CleanLinks has no comparison key");
  if (rule.removeStray) skips.skip(id, "CleanLinks has no removeStray");
  if (![remove, removeFromFragment, rewrite, unwrap].flat().length && !rule.block) return {};
  if (lost.length) unsupported(`CleanLinks has no ${lost.join(" or ")}`);
  if (rule.category === "affiliate") unsupported("affiliate rules are off by default, and CleanLinks has no switch");
  if (rule.block) skips.skip(id, "CleanLinks has no block");
  if (removeFromFragment.length) skips.skip(id, "CleanLinks has no removeFromFragment");
  const valueTests = (["onlyWithValue", "onlyLabels"] as const).filter((field) => rule[field]);
  const hasValueTest = valueTests.length > 0 && remove.length > 0;
  if (hasValueTest) skips.skip(id, `CleanLinks has no ${valueTests.join(" or ")}`);

  const convertEach = <From, To>(items: readonly From[], convert: (item: From) => To): To[] =>
    items.flatMap((item) => skips.attempt(id, () => convert(item)) ?? []);
  const unwraps = convertEach([unwrap].flat(), checkUnwrap);
  return {
    remove: hasValueTest ? [] : convertEach(remove, (name) => regexOfName(name, !rule.matchCase)),
    rewrite: convertEach([rewrite].flat(), replacementOf),
    redirect: convertEach(
      unwraps.flatMap(({ parameter }) => parameter ?? []),
      (name) => regexOfName(name, false),
    ),
    redirect_path: unwraps.some(({ inPath }) => inPath),
  };
}

/**
 * Writes a rule set as a file for CleanLinks' options page. `skipped` has what that format cannot hold.
 *
 * @throws `TypeError` that names the field, where the rule set is not valid.
 * @example
 * const rules = [{ id: "share", hosts: ["shop.example"], remove: ["share_id"], matchCase: true }];
 * const { text, skipped } = exportCleanLinks({ version: 1, name: "mine", rules });
 * JSON.parse(text)[".example"][".shop"]; // { actions: { remove: ["share_id"] } }
 */
export function exportCleanLinks(ruleSet: RuleSet): ExportResult {
  const { rules } = validateRuleSet(ruleSet, "ruleSet");
  // CleanLinks weighs a whitelist against a removal with case, so it must cover every spelling that one removes.
  const removesAnyCase = rules.some((rule) => rule.remove?.length && !rule.matchCase);
  const skips = new SkippedRules();
  const tree = new Tree();
  for (const rule of rules) {
    const placement = skips.attempt(rule.id, () => placementOf(rule, skips));
    if (!placement) continue;
    const actions = {
      ...skips.attempt(rule.id, () => changesOf(rule, placement, skips)),
      ...protectionsOf(rule, placement, removesAnyCase && !rule.matchCase, skips),
    };
    for (const keys of placement.keyPaths) tree.add(keys, actions);
  }
  return { text: tree.toText(), skipped: skips.skipped };
}
