// `subdomains: "removeVariants"`: the labels that name an edition of a site, not another site.
import { HAS_KEY_RULES } from "../features";
import { CHAR_SET_BYTES } from "../layout";
import { registrableDomain } from "../parse/domain";
import { pairCount, url } from "../parse/url";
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

function isWww(start: usize, end: usize): bool {
  return startsWith("www", start, end) && end - start <= WWW + 2 && skipSet(DIGITS, start + WWW, end) === end;
}

/** Whether the label from `start` to `dot` can go. The host ends at `end`, without a final dot. */
function isVariant(start: usize, dot: usize, end: usize): bool {
  // At the root, `mobile.` and `amp.` are as often the home page of a product as an edition of the site's.
  const isRoot = url.queryStart - url.pathStart <= 1 && url.removedCount === pairCount();
  if (!isWww(start, dot) && !isAmong(isRoot ? "m" : "m mobile amp", start, dot)) return false;
  return dot < end && end - start <= MAX_HOST && registrableDomain(start, end) > start;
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
