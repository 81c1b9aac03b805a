import type { Scope } from "../../types.ts";
import { RuleSetBuilder } from "../builder.ts";
import { joinHostScopes } from "../scopes.ts";
import { formatError, readText } from "../source.ts";
import type { ImportResult } from "../types.ts";
import { scopeOfException, scopeOfRemoval } from "./conditions.ts";
import { type Filter, identityOf, parseFilters } from "./filter.ts";
import { actionsOfValue } from "./value.ts";

const FORMAT = "$removeparam";
const JSON_OR_MARKUP = /^\s*(?:[{<]|\[\s*[{["\]])/;
/** Within either bound, copies of exceptions grow no faster than the list. */
const MAX_COPIES = 16;
const MAX_COPIED_LENGTH = 256;

interface Exception {
  scope: Scope;
  filter: Filter;
}

function attemptOn<T>(filter: Filter, builder: RuleSetBuilder, convert: () => T): T | undefined {
  return builder.attempt(filter.text, convert, `line ${filter.lineNumber}: `);
}

/** An exception with `document` or `urlblock` switches off every filter for a page, these included. */
function concernsParameters({ isException, options }: Filter): boolean {
  return options.has("removeparam") || (isException && (options.has("document") || options.has("urlblock")));
}

/** The filters that concern parameters and that no `badfilter` switches off. */
function activeFilters(list: string, builder: RuleSetBuilder): Filter[] {
  const filters: Filter[] = [];
  if (!JSON_OR_MARKUP.test(list) && /removeparam|queryprune/.test(list)) {
    for (const filter of parseFilters(list)) {
      if (concernsParameters(filter)) filters.push(filter);
      else builder.skip(filter.text, `line ${filter.lineNumber}: it is not a ${FORMAT} rule`);
    }
  }
  if (!filters.some(({ options }) => options.has("removeparam"))) {
    throw formatError(list, FORMAT, "no line is a rule with the option removeparam");
  }
  const disabled = new Set(filters.filter(({ options }) => options.has("badfilter")).map(identityOf));
  return filters.filter((filter) => {
    if (!disabled.size || !disabled.has(identityOf(filter))) return true;
    if (!filter.options.has("badfilter")) {
      builder.skip(filter.text, `line ${filter.lineNumber}: a badfilter rule switches it off`);
    }
    return false;
  });
}

function removeParamOf({ options }: Filter): string {
  return options.get("removeparam") ?? "";
}

function countByValue(filters: Filter[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const value of filters.map(removeParamOf)) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** Exceptions by their value. One without a value binds every rule, and so becomes a `keep`. */
function addExceptions(filters: Filter[], builder: RuleSetBuilder): Map<string, Exception[]> {
  const byValue = new Map<string, Exception[]>();
  for (const filter of filters.filter(({ isException }) => isException)) {
    attemptOn(filter, builder, () => {
      const scope = scopeOfException(filter);
      const value = removeParamOf(filter);
      if (!value) return builder.add(String(filter.lineNumber), { ...scope, keep: ["*"] });
      const exceptions = byValue.get(value) ?? [];
      byValue.set(value, exceptions);
      exceptions.push({ scope, filter });
    });
  }
  return byValue;
}

/**
 * Exceptions are copied into each rule with their value. Where both are many, they become keeps instead. A keep also
 * binds rules with other values, and so errs on the side of the link.
 */
function turnLargeExceptionsIntoKeeps(
  byValue: Map<string, Exception[]>,
  removals: Filter[],
  builder: RuleSetBuilder,
): void {
  for (const [value, count] of countByValue(removals)) {
    const exceptions = byValue.get(value) ?? [];
    const length = exceptions.reduce((sum, { filter }) => sum + filter.text.length, 0);
    if (count <= MAX_COPIES || length <= MAX_COPIED_LENGTH) continue;
    byValue.delete(value);
    for (const { scope, filter } of exceptions) {
      attemptOn(filter, builder, () => {
        const { remove, matchCase } = actionsOfValue(value);
        builder.add(String(filter.lineNumber), { ...scope, keep: remove, matchCase });
      });
    }
  }
}

function addRemoval(filter: Filter, exceptionsByValue: Map<string, Exception[]>, builder: RuleSetBuilder): void {
  const value = removeParamOf(filter);
  const { except = [], ...scope } = scopeOfRemoval(filter);
  const exceptions = (exceptionsByValue.get(value) ?? [])
    .filter((exception) => exception.filter.options.has("important") || !filter.options.has("important"))
    .map((exception) => exception.scope);
  const body = { ...scope, except: joinHostScopes([...except, ...exceptions]), ...actionsOfValue(value) };
  builder.add(String(filter.lineNumber), body);
}

/**
 * Imports the `$removeparam` rules of an AdGuard or uBlock Origin filter list. A rule's id holds its line number.
 *
 * @throws `TypeError` where the text has no such rule; `RangeError` for a text over 16 MiB.
 * @example
 * const { ruleSet, skipped } = importRemoveParam("||shop.example^$removeparam=trk");
 * createCleaner({ rules: [ruleSet] }).cleanUrl("https://shop.example/?trk=1"); // "https://shop.example/"
 */
export function importRemoveParam(text: string): ImportResult {
  const builder = new RuleSetBuilder("removeparam");
  const filters = activeFilters(readText(text, FORMAT), builder);
  const exceptions = addExceptions(filters, builder);
  const removals = filters.filter(({ isException }) => !isException);
  turnLargeExceptionsIntoKeeps(exceptions, removals, builder);
  for (const filter of removals) attemptOn(filter, builder, () => addRemoval(filter, exceptions, builder));
  return builder.result();
}
