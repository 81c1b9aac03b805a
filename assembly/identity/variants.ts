// `subdomains: "removeVariants"`: the labels that name an edition of a site, not another site.
import { isAddress } from "../parse/address";
import { registrableDomain } from "../parse/domain";
import { byteAt, Char, DIGITS } from "../text/chars";
import { find, skipSet } from "../text/scan";
import { Span } from "../text/span";
import { isAmong, startsWith } from "../text/words";

const WWW: usize = 3;
/** DNS allows no longer host, and each variant may cost a call to the suffix list. */
const MAX_HOST: usize = 253;
const COUNTRY_CODE: usize = 2;
/** `co`, `gov` and their kind. */
const LONGEST_SECOND_LEVEL: usize = 3;

function isWww(start: usize, end: usize): bool {
  return startsWith("www", start, end) && end - start <= WWW + 2 && skipSet(DIGITS, start + WWW, end) === end;
}

/** Whether the label from `start` to `dot` can go. The host ends at `end`, without a final dot. */
function isVariant(start: usize, dot: usize, end: usize): bool {
  const isCommon = isWww(start, dot);
  if (!isCommon && !isAmong("m mobile amp", start, dot)) return false;
  const next = find(Char.Dot, min(dot + 1, end), end);
  if (next === end || end - start > MAX_HOST || isAddress(start, end)) return false;
  // Half of all hosts start with `www`, so for those the suffix list is seldom asked.
  return (isCommon && !looksLikeSuffix(dot + 1, next, end)) || registrableDomain(start, end) > start;
}

/** Like `gov.uk` or `github.io`. */
function looksLikeSuffix(start: usize, dot: usize, end: usize): bool {
  if (end - dot === COUNTRY_CODE + 1 && dot - start <= LONGEST_SECOND_LEVEL) return true;
  return end - dot <= <usize>".dev".length && isAmong("io dev app", dot + 1, end);
}

/** Where the host starts once the first label is gone, if that is a variant's; else `start`. */
export function skipVariant(start: usize, end: usize): usize {
  const dot = find(Char.Dot, start, end);
  return isVariant(start, dot, end) ? dot + 1 : start;
}

/** Drops a final dot, the variants in front, and the `m` of `en.m.`, in place. */
export function removeVariants(host: Span): void {
  while (host.length > 1 && byteAt(host.end - 1) === <u32>Char.Dot) host.end--;
  let start = host.start;
  for (let next = skipVariant(start, host.end); next > start; next = skipVariant(start, host.end)) start = next;
  cut(host, host.start, start);
  const dot = find(Char.Dot, host.start, host.end);
  if (startsWith(".m.", dot, host.end) && skipVariant(dot + 1, host.end) > dot + 1) cut(host, dot, dot + ".m".length);
}

function cut(host: Span, start: usize, end: usize): void {
  if (start === end) return;
  memory.copy(start, end, host.end - end);
  host.end -= end - start;
}
