// Where a filter applies. A document counts as fetched with GET from a page of its own host.
import type { ResourceType } from "../../../bindings/common/request-types.ts";
import type { Rule, Scope } from "../../types.ts";
import { intersectHosts, isHostPattern } from "../host-patterns.ts";
import { unsupported } from "../skipped.ts";
import type { Filter } from "./filter.ts";
import { DOCUMENTS, isRequestType, requestTypesOf } from "./request-types.ts";
import { scopeOfUrlPattern } from "./url-pattern.ts";

const SUPPORTED_OPTIONS = new Set("denyallow domain important method removeparam to".split(" "));
const PARTY = /^~?(?:(?:strict-)?(?:first|third)-party|(?:strict)?[13]p)$/;

/** The entries of a value such as `a|~b`: those without `~`, then those with. */
function splitList(value = ""): [string[], string[]] {
  const entries = value.toLowerCase().split("|").filter(Boolean);
  const negated = entries.filter((entry) => entry.startsWith("~")).map((entry) => entry.slice(1));
  return [entries.filter((entry) => !entry.startsWith("~")), negated];
}

function checkRequestOptions(options: Filter["options"]): void {
  for (const name of options.keys()) {
    if (PARTY.test(name)) unsupported(`the option ${name} depends on the page that makes the request`);
    if (!SUPPORTED_OPTIONS.has(name) && !isRequestType(name)) {
      unsupported(`the option ${JSON.stringify(name)} is not supported`);
    }
  }
  const [methods, excludedMethods] = splitList(options.get("method"));
  if (excludedMethods.includes("get") || (methods.length && !methods.includes("get"))) {
    unsupported("it does not apply to GET requests");
  }
  for (const name of ["domain", "to", "denyallow"]) {
    if (options.has(name) && !splitList(options.get(name)).flat().length) unsupported(`the option ${name} is empty`);
  }
}

/** `domain` names the page, for which only a document's own host can stand in. */
function typesOfRemoval(options: Filter["options"]): readonly ResourceType[] {
  const types = requestTypesOf(options) ?? DOCUMENTS;
  if (!types.length) unsupported("it applies to no type of request");
  if (!options.has("domain")) return types;
  const documents = types.filter((type) => DOCUMENTS.includes(type));
  return documents.length ? documents : unsupported("the option domain depends on the page that makes the request");
}

export function scopeOfRemoval({ pattern, options }: Filter): Pick<Rule, keyof Scope | "except"> {
  checkRequestOptions(options);
  const requestTypes = typesOfRemoval(options);
  const scope = scopeOfUrlPattern(pattern, false);
  const [pages, excludedPages] = splitList(options.get("domain"));
  const [targets, excludedTargets] = splitList(options.get("to"));
  const excluded = [...excludedPages, ...excludedTargets, ...splitList(options.get("denyallow")).flat()];
  const invalid = [...pages, ...targets, ...excluded].find((host) => !isHostPattern(host));
  if (invalid !== undefined) unsupported(`${JSON.stringify(invalid)} is not a host`);

  let hosts = scope.hosts;
  for (const list of [pages, targets]) if (list.length) hosts = intersectHosts(hosts, list);
  if (hosts?.length === 0) unsupported("it applies only to requests from another site's pages");
  return { ...scope, hosts, requestTypes, except: excluded.length ? [{ hosts: excluded }] : [] };
}

/** An exception holds whatever its untestable options say: to drop it would remove more than the list does. */
export function scopeOfException({ pattern, options }: Filter): Scope {
  // Without `removeparam`, the option `document` is no type: it switches off every filter on the page.
  const types = options.has("removeparam") ? requestTypesOf(options) : undefined;
  const scope = { ...scopeOfUrlPattern(pattern, true), ...(types?.length && { requestTypes: types }) };
  const isForDocuments = !types || types.every((type) => DOCUMENTS.includes(type));
  const [hosts] = splitList(options.get("to") ?? (isForDocuments ? options.get("domain") : ""));
  const isNarrowed = !scope.hosts && !pattern.startsWith("||") && hosts.length > 0 && hosts.every(isHostPattern);
  return isNarrowed ? { hosts, ...scope } : scope;
}
