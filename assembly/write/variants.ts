// `subdomains: "removeVariants"`: the labels that name an edition of a site, not another site.
import { registrableDomain } from "../parse/domain";
import { Url } from "../parse/url";
import { Host } from "../select/host-cache";
import { byteAt, Char, DIGITS } from "../text/chars";
import { foldedBytes } from "../text/hash";
import { find, skipSet } from "../text/scan";
import { Span } from "../text/span";
import { isWord } from "../text/words";

/** "www" as a little-endian number. */
const WWW: u64 = 0x77_7777;
const WWW_LENGTH: usize = 3;
/** DNS allows no longer host, and each variant costs a look at the suffix list. */
const MAX_HOST: usize = 253;

function namesVariant(isRoot: bool, start: usize, end: usize): bool {
  const length = end - start;
  if (foldedBytes(start, WWW_LENGTH) === WWW) {
    const digits = start + WWW_LENGTH;
    return length === WWW_LENGTH || (length - WWW_LENGTH <= 2 && skipSet(DIGITS, digits, end) === end);
  }
  if (isWord("m", start, end)) return true;
  // At the root, `mobile.` and `amp.` are as often the home page of a product as an edition of the site's.
  return (isWord("mobile", start, end) || isWord("amp", start, end)) && !isRoot;
}

/** Whether the label from `start` to `dot` can go. The host ends at `end`, without a final dot. */
function isVariant(isRoot: bool, start: usize, dot: usize, end: usize): bool {
  return dot < end && namesVariant(isRoot, start, dot) && end - start <= MAX_HOST && registrableDomain(start, end) > start;
}

/** Where the host starts once the variants in front are gone. It has no final dot. */
function skipVariants(isRoot: bool, start: usize, end: usize): usize {
  let label = start;
  for (let dot = find(Char.Dot, label, end); isVariant(isRoot, label, dot, end); dot = find(Char.Dot, label, end)) {
    label = dot + 1;
  }
  return label;
}

/** The dot before the `m` of `en.m.`, or 0. */
function findInnerVariant(isRoot: bool, start: usize, end: usize): usize {
  const dot = find(Char.Dot, start, end);
  const next = dot + ".m".length;
  if (byteAt(next) !== <u32>Char.Dot) return 0;
  return next < end && isVariant(isRoot, dot + 1, next, end) ? dot : 0;
}

/** A note that the host has another answer at the root, or loses more than its front. */
const NOT_JUST_FRONT: u16 = u16.MAX_VALUE;

/** Where a lower-case host starts without its variants, if it does so in any URL and loses nothing else; otherwise 0. */
@inline
export function skipFrontVariants(host: Host, start: usize, end: usize): usize {
  if (!host.variantsNote) host.variantsNote = noteVariants(start, end);
  return host.variantsNote === NOT_JUST_FRONT ? 0 : start + host.variantsNote - 1;
}

function noteVariants(start: usize, end: usize): u16 {
  if (byteAt(end - 1) === <u32>Char.Dot) return NOT_JUST_FRONT;
  const rest = skipVariants(true, start, end);
  const losesMore = skipVariants(false, rest, end) > rest || findInnerVariant(false, rest, end) !== 0;
  return losesMore ? NOT_JUST_FRONT : <u16>(rest - start + 1);
}

/** Drops a final dot and the variants, in place. */
export function removeVariants(url: Url, host: Span): void {
  while (host.length > 1 && byteAt(host.end - 1) === <u32>Char.Dot) host.end--;
  const isRoot = url.queryStart - url.pathStart <= 1 && !url.survivorCount;
  cut(host, host.start, skipVariants(isRoot, host.start, host.end));
  const inner = findInnerVariant(isRoot, host.start, host.end);
  if (inner) cut(host, inner, inner + ".m".length);
}

function cut(host: Span, start: usize, end: usize): void {
  memory.copy(start, end, host.end - end);
  host.end -= end - start;
}
