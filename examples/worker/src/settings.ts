import type { Cleaner, Policy } from "urlwash";
import { cacheKey } from "urlwash/edge";
import { ignoredCookies } from "./cookies.ts";
import { COMMON_TRACKERS } from "./no-vary-search.ts";

/** The URL that the cache and the origin see for a request like this one, by default a plain GET. */
export type KeyOf = (url: string | URL, like?: Request) => string;

export interface Settings {
  /** For requests and `Location` headers. Without one the helpers use the `cache` preset. */
  cleaner: Cleaner | undefined;
  /** For links in HTML, where `CLEAN_LINKS` is on. */
  linkCleaner: Cleaner | undefined;
  keyOf: KeyOf;
  /** Matches the name of a cookie that does not make a request personal. */
  ignoredCookies: RegExp;
  /** The names to offer in `No-Vary-Search`, where that is on. */
  noVarySearch: string[] | undefined;
  redirects: boolean;
  sortsQuery: boolean;
  cleansLocation: boolean;
}

type Variables = Record<string, unknown>;
type Compiler = (policy: Policy) => Cleaner;

const COOKIE_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

/** A variable is JSON in wrangler's configuration, but may be text from the dashboard or the command line. */
function readSwitch(variables: Variables, name: string): boolean {
  const value = variables[name] ?? false;
  if (value === true || value === "true") return true;
  if (value === false || value === "false") return false;
  throw new TypeError(`The ${name} variable must be true or false, not ${JSON.stringify(value)}`);
}

function readCookieNames(value: unknown = []): string[] {
  // No name has a bracket, a quote or a comma, so this reads both `a, b` and `["a", "b"]`.
  const names = typeof value === "string" ? (value.match(/[^\s,"[\]]+/g) ?? []) : value;
  // A bare `*` would hide every session from the origin.
  const isName = (name: unknown) => typeof name === "string" && COOKIE_NAME.test(name) && /[^*]/.test(name);
  if (Array.isArray(names) && names.every(isName)) return names;
  const accepted = 'a list of cookie names, such as ["consent", "ab_*"]';
  throw new TypeError(`The IGNORE_COOKIES variable must be ${accepted}, not ${JSON.stringify(value)}`);
}

function readPolicy(value: unknown = {}): Policy {
  const given: unknown = typeof value === "string" ? JSON.parse(value) : value;
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new TypeError('it must be an object, such as { "preset": "cache" }');
  }
  return { preset: "cache", ...given };
}

function isCachePreset({ preset, removeParameters = [], keepParameters = [], ...others }: Policy): boolean {
  const isEmpty = (list: unknown) => Array.isArray(list) && list.length === 0;
  return preset === "cache" && [removeParameters, keepParameters, Object.keys(others)].every(isEmpty);
}

function namingPolicy<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new TypeError(`The POLICY variable is not valid: ${(error as Error).message}`);
  }
}

function cleanersOf(policy: Policy, cleansLinks: boolean, createCleaner: Compiler | undefined) {
  if (isCachePreset(policy) && !cleansLinks) return { cleaner: undefined, linkCleaner: undefined };
  if (!createCleaner) throw new TypeError("The POLICY and CLEAN_LINKS variables need src/index.ts, not src/lean.ts");
  const cleaner = namingPolicy(() => createCleaner(policy));
  const mayUnwrap = (policy.unwrap ?? (policy.preset === "cache" ? "off" : "listed")) !== "off";
  return {
    // Origins echo the visitor's URL in redirects, so unwrapping one would let any link choose where it leads.
    cleaner: mayUnwrap ? createCleaner({ ...policy, unwrap: "off" }) : cleaner,
    linkCleaner: cleansLinks ? cleaner : undefined,
  };
}

export function readSettings(variables: Variables, createCleaner?: Compiler): Settings {
  const policy = namingPolicy(() => readPolicy(variables.POLICY));
  const { cleaner, linkCleaner } = cleanersOf(policy, readSwitch(variables, "CLEAN_LINKS"), createCleaner);
  const sortQuery = readSwitch(variables, "SORT_QUERY");
  const trackers = [...COMMON_TRACKERS, ...(policy.trackingParameters ?? []), ...(policy.removeParameters ?? [])];
  return {
    cleaner,
    linkCleaner,
    keyOf: (url, like) =>
      cacheKey(new Request(url, like && { method: like.method, headers: like.headers }), cleaner, { sortQuery }),
    ignoredCookies: ignoredCookies(readCookieNames(variables.IGNORE_COOKIES)),
    noVarySearch: readSwitch(variables, "NO_VARY_SEARCH") ? trackers : undefined,
    redirects: readSwitch(variables, "REDIRECT"),
    sortsQuery: sortQuery,
    cleansLocation: readSwitch(variables, "CLEAN_LOCATION"),
  };
}
