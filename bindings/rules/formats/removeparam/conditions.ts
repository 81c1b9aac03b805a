// Where a filter applies. Every URL counts as a document that is fetched with GET from a page of its own host.
import type { Rule, Scope } from "../../types.ts";
import { intersectHosts, isHostPattern } from "../host-patterns.ts";
import { unsupported } from "../skips.ts";
import type { Filter } from "./filter.ts";
import { scopeOfUrlPattern } from "./url-pattern.ts";

const OTHER_TYPES = new Set(
  "css font frame image media object other ping script stylesheet subdocument websocket xhr xmlhttprequest".split(" "),
);
const UNDERSTOOD = new Set("all denyallow document domain important method removeparam to".split(" "));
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
    if (name === "~document") unsupported("it does not apply to documents");
    if (!UNDERSTOOD.has(name) && !OTHER_TYPES.has(name.replace(/^~/, ""))) {
      unsupported(`the option ${JSON.stringify(name)} is not supported`);
    }
  }
  if ([...options.keys()].some((name) => OTHER_TYPES.has(name)) && !options.has("document") && !options.has("all")) {
    unsupported("it applies only to requests other than documents");
  }
  const [methods, barredMethods] = splitList(options.get("method"));
  if (barredMethods.includes("get") || (methods.length && !methods.includes("get"))) {
    unsupported("it does not apply to GET requests");
  }
  for (const name of ["domain", "to", "denyallow"]) {
    if (options.has(name) && !splitList(options.get(name)).flat().length) unsupported(`the option ${name} is empty`);
  }
}

export function scopeOfRemoval({ pattern, options }: Filter): Pick<Rule, keyof Scope | "except"> {
  checkRequestOptions(options);
  const scope = scopeOfUrlPattern(pattern, false);
  const [pages, barredPages] = splitList(options.get("domain"));
  const [targets, barredTargets] = splitList(options.get("to"));
  const barred = [...barredPages, ...barredTargets, ...splitList(options.get("denyallow")).flat()];
  const odd = [...pages, ...targets, ...barred].find((host) => !isHostPattern(host));
  if (odd !== undefined) unsupported(`${JSON.stringify(odd)} is not a host`);

  let hosts = scope.hosts;
  for (const list of [pages, targets]) if (list.length) hosts = intersectHosts(hosts, list);
  if (hosts?.length === 0) unsupported("it applies only to requests from another site's pages");
  return { ...scope, hosts, except: barred.length ? [{ hosts: barred }] : [] };
}

/** An exception holds whatever its other options say: to drop it would remove more than the list does. */
export function scopeOfException({ pattern, options }: Filter): Scope {
  const scope = scopeOfUrlPattern(pattern, true);
  const [hosts] = splitList(options.get("to") ?? options.get("domain"));
  const isNarrowed = !scope.hosts && !pattern.startsWith("||") && hosts.length > 0 && hosts.every(isHostPattern);
  return isNarrowed ? { hosts, ...scope } : scope;
}
