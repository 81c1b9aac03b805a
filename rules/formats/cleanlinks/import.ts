import type { NamePattern, Rewrite, Scope, Unwrap } from "../../types.ts";
import { RuleSetBuilder } from "../builder.ts";
import { nameOfRegex } from "../names.ts";
import { segmentRemovalOf } from "../path-edits.ts";
import { unsupported } from "../skipped.ts";
import { readJson } from "../source.ts";
import type { ImportResult } from "../types.ts";
import { hostOfLevels, scopeOfLevels } from "./levels.ts";
import { type Entry, type Replacement, readEntries } from "./read.ts";
import { fromUnicodeRegex, withoutCase } from "./regex-flags.ts";

function convertName(source: string): NamePattern {
  return nameOfRegex(withoutCase(fromUnicodeRegex(source)) ?? source);
}

function convertReplacement({ search, replace, flags }: Replacement): Rewrite {
  if (!/^[gimsu]*$/.test(flags)) unsupported(`the flags ${JSON.stringify(flags)} are not supported`);
  const regex = fromUnicodeRegex(search) || unsupported("its search is empty");
  // A browser cleans the result again, so a segment goes each time that it occurs, even without `g`.
  const removal = replace ? undefined : segmentRemovalOf(regex);
  // A path has no line breaks, so `m` and `s` change nothing.
  return removal ?? { regex, flags: [..."gi"].filter((flag) => flags.includes(flag)).join(""), replace };
}

function originOf({ levels, pathRegex }: Entry): string {
  return (hostOfLevels(levels) || "*") + (pathRegex ? ` ${pathRegex}` : "");
}

function addProtections(entry: Entry, scope: Scope, builder: RuleSetBuilder): void {
  const keep = entry.whitelist.map((source, index) => {
    const place = `${entry.place}.whitelist[${index}]`;
    return builder.attempt(place, () => source && convertName(source), "every name is kept there, since ") ?? "*";
  });
  const actions = { keep: keep.filter(Boolean), protectPath: entry.whitelistPath || undefined };
  if (actions.keep.length || actions.protectPath) builder.add(`${originOf(entry)}:whitelist`, { ...scope, ...actions });
}

function addChanges(entry: Entry, scope: Scope, builder: RuleSetBuilder): void {
  const origin = originOf(entry);
  const { place } = entry;
  const names = builder.attemptEach(`${place}.remove`, entry.remove, (source) => ({
    name: convertName(source),
    hasCase: withoutCase(source) === undefined,
  }));
  for (const matchCase of [true, false]) {
    const remove = names.filter(({ hasCase }) => hasCase === matchCase).map(({ name }) => name);
    if (remove.length) builder.add(origin, { ...scope, remove, matchCase });
  }
  const rewrite = builder.attemptEach(`${place}.rewrite`, entry.rewrite, convertReplacement);
  if (rewrite.length) builder.add(`${origin}:rewrite`, { ...scope, rewrite });

  const parameters = builder.attemptEach(
    `${place}.redirect`,
    entry.redirect,
    (source): Unwrap => ({ parameter: convertName(source) }),
  );
  const unwrap: Unwrap[] = entry.redirectPath ? [{ inPath: true }, ...parameters] : parameters;
  if (unwrap.length) builder.add(`${origin}:redirect`, { ...scope, unwrap });
}

function addEntry(entry: Entry, builder: RuleSetBuilder): void {
  const { scope: hostScope, skipReason } = scopeOfLevels(entry.levels);
  const { pathRegex = "", place } = entry;
  const regex = builder.attempt(place, () => fromUnicodeRegex(pathRegex), "only its whitelist holds, on any path: ");
  const scope = regex ? { ...hostScope, path: { regex } } : hostScope;
  addProtections(entry, scope, builder);
  if (entry.allowJs) builder.skip(`${place}.allow_js`, "it concerns clicks in a page, and not URLs");

  const hasChanges = entry.remove.length || entry.rewrite.length || entry.redirect.length || entry.redirectPath;
  if (!hasChanges || regex === undefined) return;
  if (skipReason) unsupported(skipReason);
  addChanges(entry, scope, builder);
}

/**
 * Imports CleanLinks' `rules.json`, or a file that its options page exported. CleanLinks follows every embedded URL
 * that the list does not protect; for that, set the policy's `unwrap` to `"auto"`.
 *
 * @throws `SyntaxError` or `TypeError` with the place of the fault; `RangeError` for a text over 16 MiB.
 * @example
 * const { ruleSet, skipped } = importCleanLinks('{ ".example": { ".shop": { "actions": { "remove": ["trk_.+"] } } } }');
 * createCleaner({ rules: [ruleSet] }).cleanUrl("https://shop.example/?trk_src=mail"); // "https://shop.example/"
 */
export function importCleanLinks(text: string): ImportResult {
  const builder = new RuleSetBuilder("cleanlinks");
  for (const entry of readJson(text, "CleanLinks", readEntries)) {
    builder.attempt(entry.place, () => addEntry(entry, builder));
  }
  return builder.result();
}
