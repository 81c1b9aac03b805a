// Labels and the registrable domain. The hosts here have no final dot.
import { publicSuffix } from "../tables/suffixes";
import { byteAt, Char } from "../text/chars";
import { afterLast } from "../text/scan";
import { isAddress } from "./address";

export function withoutFinalDot(start: usize, end: usize): usize {
  return end - <usize>((end > start) & (byteAt(end - 1) === <u32>Char.Dot));
}

/** Where the label before the one at `label` starts; `start` where there is none. */
export function labelBefore(start: usize, label: usize): usize {
  return label > start ? afterLast(Char.Dot, start, label - 1) : start;
}

/** Where the registrable domain starts; `start` for an address or a host that has no subdomain. */
export function registrableDomain(start: usize, end: usize): usize {
  return isAddress(start, end) ? start : labelBefore(start, publicSuffix(start, end));
}
