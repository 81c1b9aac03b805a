import { listOf, string } from "../../../bindings/common/check.ts";
import { Collector, type RuleBody } from "../collector.ts";
import { Fields } from "../fields.ts";
import { nameOfRawText } from "../names.ts";
import { unsupported } from "../skips.ts";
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

function convertParams(params: string[], place: string, collector: Collector): RuleBody | undefined {
  const remove = params.flatMap(
    (name, index) => collector.attempt(`${place}.params[${index}]`, () => nameOfRawText(name)) ?? [],
  );
  return remove.length ? { remove, matchCase: true, onlyWithValue: true } : undefined;
}

function addEntry({ include, exclude, params, debounce }: Entry, index: number, collector: Collector): void {
  const scopes = scopesOfMatchPatterns(include);
  const except = scopesOfMatchPatterns(exclude);
  if (!scopes.length) unsupported("its include list is empty");
  if (debounce && scopes.some(({ hosts }) => !hosts)) unsupported("Brave debounces only hosts that an include names");
  const actions = debounce ? convertDebounce(debounce) : convertParams(params, `$[${index}]`, collector);
  if (!actions) return;
  const origin = `${debounce ? "debounce" : "params"}:${index}`;
  for (const scope of scopes) collector.add(origin, { ...scope, except, ...actions });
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
  const collector = new Collector("brave");
  for (const [index, entry] of readJson(text, "Brave", listOf(readEntry)).entries()) {
    collector.attempt(`$[${index}]`, () => addEntry(entry, index, collector));
  }
  return collector.result();
}
