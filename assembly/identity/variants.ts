// `subdomains: "removeVariants"`: the labels that name an edition of a site, not another site.
import { HAS_KEY_RULES } from "../features";
import { CHAR_SET_BYTES } from "../layout";
import { isAddress } from "../parse/address";
import { registrableDomain } from "../parse/domain";
import { byteAt, Char, DIGITS, defineSet, isInSet } from "../text/chars";
import { find, skipSet } from "../text/scan";
import { Span } from "../text/span";
import { isAmong, isWord, startsWith } from "../text/words";

const WWW: usize = 3;
const LONGEST_VARIANT: usize = 6;
const INITIALS: usize = memory.data(CHAR_SET_BYTES, 16);
if (HAS_KEY_RULES) defineSet(INITIALS, "aammwwAAMMWW");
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
  return isWord("io", dot + 1, end) || isWord("dev", dot + 1, end) || isWord("app", dot + 1, end);
}

/** Where the host starts once the variants in front are gone. It has no final dot. */
export function skipVariants(start: usize, end: usize): usize {
  let label = start;
  while (isInSet(INITIALS, byteAt(label))) {
    const dot = find(Char.Dot, label, end);
    if (dot - label > LONGEST_VARIANT || !isVariant(label, dot, end)) break;
    label = dot + 1;
  }
  return label;
}

/** The dot before the `m` of `en.m.`, or 0. */
export function findInnerVariant(start: usize, end: usize): usize {
  const dot = find(Char.Dot, start, end);
  const next = dot + ".m".length;
  const isM = next < end && byteAt(next) === <u32>Char.Dot && isWord("m", dot + 1, next);
  return isM && isVariant(dot + 1, next, end) ? dot : 0;
}

/** Drops a final dot and the variants, in place. */
export function removeVariants(host: Span): void {
  while (host.length > 1 && byteAt(host.end - 1) === <u32>Char.Dot) host.end--;
  cut(host, host.start, skipVariants(host.start, host.end));
  const inner = findInnerVariant(host.start, host.end);
  if (inner) cut(host, inner, inner + ".m".length);
}

function cut(host: Span, start: usize, end: usize): void {
  if (start === end) return;
  memory.copy(start, end, host.end - end);
  host.end -= end - start;
}
