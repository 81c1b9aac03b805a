// Brave's `include` and `exclude` hold the match patterns of browser extensions: scheme://host/path.
import type { Scope } from "../../types.ts";
import { isHostPattern } from "../host-patterns.ts";
import { unsupported } from "../skipped.ts";

const MATCH_PATTERN = /^(\*|https?):\/\/(\*|(?:\*\.)?[^/:*=]+|\[[^\]]+\])(?::(\*|\d+))?(\/.*)$/;
const DEFAULT_PORTS = new Map([
  ["80", "http"],
  ["443", "https"],
]);

function originTest(scheme: string, port: string): Scope {
  if (port === "*") return scheme === "*" ? {} : { url: `${scheme}://*` };
  const schemes = scheme === "*" ? "https?" : scheme;
  const written = `^${schemes}://[^/?#]*:${port}(?:[/?#]|$)`;
  const implying = DEFAULT_PORTS.get(port);
  const mayBeImplied = implying && (scheme === "*" || scheme === implying);
  return { url: { regex: mayBeImplied ? `${written}|^${implying}://[^/?#:]*(?:[/?#]|$)` : written } };
}

function pathTest(path: string): Scope {
  if (path === "/*") return {};
  return { pathAndQuery: path.endsWith("/*") ? [path, path.slice(0, -2)] : path };
}

function parseMatchPattern(pattern: string): { host?: string; conditions: Scope } {
  const [, scheme = "", written = "", port = "*", path = ""] = MATCH_PATTERN.exec(pattern) ?? [];
  const host = (written.startsWith("*.") ? written.slice(2) : `=${written}`).toLowerCase().replace(/\.$/, "");
  if (written !== "*" && !isHostPattern(host)) unsupported(`${JSON.stringify(pattern)} is not a match pattern`);
  return { host: written === "*" ? undefined : host, conditions: { ...originTest(scheme, port), ...pathTest(path) } };
}

/** One scope for all the patterns that differ in their host alone. */
export function scopesOfMatchPatterns(patterns: readonly string[]): Scope[] {
  const groups = new Map<string, { conditions: Scope; hosts: Set<string | undefined> }>();
  for (const { host, conditions } of patterns.map(parseMatchPattern)) {
    const key = JSON.stringify(conditions);
    const group = groups.get(key) ?? { conditions, hosts: new Set() };
    groups.set(key, group);
    group.hosts.add(host);
  }
  return [...groups.values()].map(({ conditions, hosts }) =>
    hosts.has(undefined) ? conditions : { hosts: [...hosts] as string[], ...conditions },
  );
}
