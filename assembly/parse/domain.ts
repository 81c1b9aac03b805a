// Labels and the public suffix. The hosts here have no final dot.
import { countSuffixLabels } from "../imports";
import { byteAt, Char } from "../text/chars";
import { afterLast } from "../text/scan";
import { isAddress } from "./address";

/** No rule of the public suffix list has more. */
export const MAX_SUFFIX_LABELS: u32 = 8;

export function withoutFinalDot(start: usize, end: usize): usize {
  return end > start && byteAt(end - 1) === <u32>Char.Dot ? end - 1 : end;
}

/** Where the last `count` labels start; `start` where the host has no more than that. */
export function lastLabels(count: u32, start: usize, end: usize): usize {
  let at = afterLast(Char.Dot, start, end);
  for (let found: u32 = 1; found < count && at > start; found++) at = afterLast(Char.Dot, start, at - 1);
  return at;
}

export function suffixLabelCount(start: usize, end: usize): u32 {
  return countSuffixLabels(lastLabels(MAX_SUFFIX_LABELS, start, end), end);
}

/** Where the registrable domain starts; `start` for an address or a host that has no subdomain. */
export function registrableDomain(start: usize, end: usize): usize {
  if (lastLabels(2, start, end) === start || isAddress(start, end)) return start;
  return lastLabels(suffixLabelCount(start, end) + 1, start, end);
}
