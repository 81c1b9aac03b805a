// The host of an href (URL Standard, section 3.5), for the hosts that need neither IDNA's tables nor arithmetic.
import { CHAR_SET_BYTES, Verdict } from "../layout";
import { scratch } from "../memory";
import { isAddress, isDottedQuad, isIpv6 } from "../parse/address";
import { withoutFinalDot } from "../parse/domain";
import { Buffer } from "../text/buffer";
import { ASCII, byteAt, Char, defineSet } from "../text/chars";
import { decodeLayer, lowercase } from "../text/percent";
import { find, findAdjacent, skipSet } from "../text/scan";
import { Span } from "../text/span";
import { startsWith } from "../text/words";
import { encodesValidLetters } from "./punycode";

/** ASCII less the standard's forbidden domain code points. */
const IN_DOMAIN = defineSet(memory.data(CHAR_SET_BYTES, 16), '!"$$&.09;;==_{}~');
/** With more groups than this, a `::` stands for one group of zeros, which is written out. */
const MAX_GROUPS_BESIDE_GAP = 6;

const host = scratch<Span>();

/** The verdict is as in href.ts. */
export function appendHost(href: Buffer, start: usize, end: usize): Verdict {
  if (start === end) return Verdict.Unknown;
  const isBracketed = byteAt(start) === <u32>Char.OpenBracket;
  href.append(start, end);
  host.point(href.end - (end - start), href.end);
  if (!isBracketed) decodeLayer(host);
  href.end = host.end;
  lowercase(host.start, host.end);
  if (skipSet(ASCII, host.start, host.end) < host.end) return Verdict.Unknown;
  if (!isBracketed && skipSet(IN_DOMAIN, host.start, host.end) < host.end) return Verdict.No;
  const isSerialized = isBracketed
    ? byteAt(host.end - 1) === <u32>Char.CloseBracket && isSerializedIpv6(host.start + 1, host.end - 1)
    : isSerializedName(host.start, host.end);
  return isSerialized ? Verdict.Yes : Verdict.Unknown;
}

function isSerializedName(start: usize, end: usize): bool {
  if (isAddress(start, withoutFinalDot(start, end))) return isDottedQuad(start, end);
  for (let label = start; label < end; ) {
    const labelEnd = find(Char.Dot, label, end);
    if (startsWith("xn--", label, labelEnd) && !encodesValidLetters(label + "xn--".length, labelEnd)) return false;
    label = labelEnd + 1;
  }
  return true;
}

/** Where no group starts with a zero, no other run of zeros can have a claim to the `::`. */
function isSerializedIpv6(start: usize, end: usize): bool {
  if (!isIpv6(start, end) || find(Char.Dot, start, end) < end) return false;
  let groups = 0;
  for (let group = start; group < end; group = find(Char.Colon, group, end) + 1) {
    if (byteAt(group) === <u32>Char.Zero) return false;
    if (byteAt(group) !== <u32>Char.Colon) groups++;
  }
  return groups <= MAX_GROUPS_BESIDE_GAP || findAdjacent(Char.Colon, Char.Colon, start, end) === end;
}
