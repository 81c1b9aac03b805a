// Checks of the schemes, hosts and other values that a policy gives in its own words.
import { lowercaseAscii } from "../../bindings/common/ascii.ts";
import { type Check, entriesOf, matching, refuse } from "../../bindings/common/check.ts";
import { platformUrl } from "../../bindings/common/platform-url.ts";

const MAX_PORT = 65535;

export function lowercased(check: Check<string>): Check<string> {
  return (value, field) => lowercaseAscii(check(value, field));
}

export const scheme: Check<string> = lowercased(matching(/^[a-z][a-z\d+.-]*$/i, 'a scheme, such as "https"'));

function hostOf(pattern: RegExp, accepted: string): Check<string> {
  return lowercased((value, field) => {
    const text = matching(pattern, accepted)(value, field);
    return platformUrl(`any://${text}`) ? text : refuse(field, accepted, value);
  });
}

const HOST = String.raw`(?:\[[\da-f:.]+\]|[^\s\p{Cc}\p{Cs}/\\?#@:*<>^|[\]]+)`;
export const host: Check<string> = hostOf(new RegExp(`^${HOST}$`, "iu"), 'a host alone, such as "example.com"');
export const hostAndPort: Check<string> = hostOf(
  new RegExp(`^${HOST}(?::\\d+)?$`, "iu"),
  'a host, such as "example.com" or "localhost:3000"',
);

export function hostAliases(value: unknown, field: string): Record<string, string> {
  const aliases = new Map<string, string>();
  for (const [key, target] of entriesOf(value, field)) {
    const from = host(key, `a key of ${field}`);
    const to = host(target, `${field}["${key}"]`);
    if ((aliases.get(from) ?? to) !== to) throw new TypeError(`${field} gives two hosts for ${from}; case is ignored`);
    aliases.set(from, to);
  }
  return Object.fromEntries([...aliases].filter(([from, to]) => from !== to));
}

export const fileName: Check<string> = lowercased(
  matching(/^[^/\\?#]+$/, 'a file name, such as "index" or "index.html"'),
);

export function port(value: unknown, field: string): string | number {
  if (value === "keep" || value === "removeDefault" || value === "remove") return value;
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= MAX_PORT) return value;
  return refuse(field, `"keep", "removeDefault", "remove" or a whole number up to ${MAX_PORT}`, value);
}
