import { listOf, string } from "../../../bindings/common/check.ts";
import { type RuleBody, RuleSetBuilder } from "../builder.ts";
import { Fields } from "../fields.ts";
import { nameOfRawText } from "../names.ts";
import { unsupported } from "../skipped.ts";
import { readJson } from "../source.ts";
import type { ImportResult } from "../types.ts";
import { convertDebounce, type Debounce } from "./debounce.ts";
import { scopesOfMatchPatterns } from "./match-patterns.ts";

interface Entry {
  include: string[];
  exclude: string[];
  params: string[];
  debounce?: Debounce;
}

function readEntry(value: unknown, path: string): Entry {
  const fields = new Fields(value, path);
  const scopes = { include: fields.required("include", listOf(string)), exclude: fields.strings("exclude") };
  const action = fields.optional("action", string);
  if (action === undefined) return { ...scopes, params: fields.required("params", listOf(string)) };
  const debounce: Debounce = {
    action,
    param: fields.optional("param", string) ?? "",
    prependScheme: fields.optional("prepend_scheme", string),
    template: fields.optional("redirect_url_template", string),
    pref: fields.optional("pref", string),
  };
  return { ...scopes, params: [], debounce };
}

function convertParams(params: string[], place: string, builder: RuleSetBuilder): RuleBody | undefined {
  const remove = builder.attemptEach(`${place}.params`, params, nameOfRawText);
  return remove.length ? { remove, matchCase: true, onlyWithValue: true } : undefined;
}

function addEntry({ include, exclude, params, debounce }: Entry, index: number, builder: RuleSetBuilder): void {
  const scopes = scopesOfMatchPatterns(include);
  const except = scopesOfMatchPatterns(exclude);
  if (!scopes.length) unsupported("its include list is empty");
  if (debounce && scopes.some(({ hosts }) => !hosts)) unsupported("Brave debounces only hosts that an include names");
  const actions = debounce ? convertDebounce(debounce) : convertParams(params, `$[${index}]`, builder);
  if (!actions) return;
  const origin = `${debounce ? "debounce" : "params"}:${index}`;
  for (const scope of scopes) builder.add(origin, { ...scope, except, ...actions });
}

/**
 * Imports any of Brave's `debounce.json`, `clean-urls.json` and `query-filter.json`.
 *
 * @throws `SyntaxError` or `TypeError` with the place of the fault; `RangeError` for a text over 16 MiB.
 * @example
 * const { ruleSet, skipped } = importBrave('[{ "include": ["https://shop.example/*"], "params": ["trk"] }]');
 * createCleaner({ rules: [ruleSet] }).cleanUrl("https://shop.example/?trk=1"); // "https://shop.example/"
 */
export function importBrave(text: string): ImportResult {
  const builder = new RuleSetBuilder("brave");
  for (const [index, entry] of readJson(text, "Brave", listOf(readEntry)).entries()) {
    builder.attempt(`$[${index}]`, () => addEntry(entry, index, builder));
  }
  return builder.result();
}
