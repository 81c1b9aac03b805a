// A filter's URL pattern as hosts and globs. Where those cannot be exact, a removal errs narrow and an exception wide.
import type { Scope } from "../../types.ts";
import { isHostPattern } from "../host-patterns.ts";
import { unsupported } from "../skipped.ts";
import { scopeOfExceptionRegex, scopeOfUrlRegex } from "../url-regex.ts";

/** Of the characters that `^` stands for, those that delimit the parts of a URL. */
const SEPARATORS = [..."/?&=#:;"];
const MAX_SEPARATORS = 2;

function collapseWildcards(glob: string): string {
  return glob.replace(/\*+/g, "*");
}

/** Globs for text that starts as the pattern does. */
function globsOf(pattern: string, isException: boolean): string[] {
  const isEndAnchored = pattern.endsWith("|");
  const [first = "", ...others] = (isEndAnchored ? pattern.slice(0, -1) : pattern).split("^");
  const end = isEndAnchored ? "" : "*";
  if (isException) return [collapseWildcards([first, ...others].join("*") + end)];
  if (others.length > MAX_SEPARATORS) unsupported(`its pattern has more than ${MAX_SEPARATORS} separators`);
  let heads = [first];
  let ended: string[] = [];
  for (const piece of others) {
    // A `^` also matches the end, if nothing has to follow it.
    ended = /^\**$/.test(piece) ? [...ended, ...heads] : [];
    heads = heads.flatMap((head) => SEPARATORS.map((separator) => head + separator + piece));
  }
  return [...ended, ...heads.map((head) => head + end)].map(collapseWildcards);
}

/** For what follows `||`, where that starts with a whole host or with a name before any suffix. */
function hostScope(pattern: string, isException: boolean): Scope | undefined {
  const [, written = "", after = ""] = /^([^/^|]*)(.*)$/.exec(pattern.toLowerCase()) ?? [];
  const host = written.endsWith(".") && !after ? `${written}*` : written;
  const isWildcard = host.endsWith(".*");
  if (!isHostPattern(host) || host.startsWith("=") || after === "|") return undefined;
  // Without a delimiter the pattern also matches longer hosts.
  if (isException ? isWildcard || !after : !after && !host.includes(".")) return undefined;
  if (/^(?:[/^]\**|\^\|)?$/.test(after)) return { hosts: [host] };
  const path = pattern.slice(-after.length).replace(/^\^\/?/, "/");
  // The `*` of `shop.*/item` is a plain wildcard, and so runs on into the path.
  return { hosts: [host], pathAndQuery: globsOf(isWildcard ? `*${path}` : path, isException) };
}

export function scopeOfUrlPattern(pattern: string, isException: boolean): Scope {
  if (/^\|{0,2}\**$/.test(pattern)) return {};
  if (/^\/.+\/$/.test(pattern)) return (isException ? scopeOfExceptionRegex : scopeOfUrlRegex)(pattern.slice(1, -1));
  if (!pattern.startsWith("||")) {
    return { url: globsOf(pattern.startsWith("|") ? pattern.slice(1) : `*${pattern}`, isException) };
  }
  const fromHost = pattern.slice(2);
  const starts = isException ? ["*://", "*."] : ["http://", "https://"];
  return hostScope(fromHost, isException) ?? { url: starts.flatMap((start) => globsOf(start + fromHost, isException)) };
}
