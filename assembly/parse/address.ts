// Tells IP addresses from host names.
import { byteAt, Char, DIGITS, hexValue, isDigit, peek } from "../text/chars";
import { afterLast, skipSet } from "../text/scan";
import { startsWith } from "../text/words";

const IPV6_GROUPS = 8;
const GROUP_DIGITS: usize = 4;

function skipHexDigits(from: usize, end: usize): usize {
  let at = from;
  while (hexValue(peek(at, end)) >= 0) at++;
  return at;
}

export function isDottedQuad(start: usize, end: usize): bool {
  let at = start;
  for (let part = 0; part < 4; part++) {
    if (part && peek(at++, end) !== <u32>Char.Dot) return false;
    const digitsEnd = skipSet(DIGITS, at, end);
    if (digitsEnd <= at || digitsEnd - at > 3 || (digitsEnd - at > 1 && byteAt(at) === <u32>Char.Zero)) return false;
    let value: u32 = 0;
    for (; at < digitsEnd; at++) value = value * 10 + byteAt(at) - Char.Zero;
    if (value > 255) return false;
  }
  return at === end;
}

/** RFC 3986 section 3.2.2, without the brackets. */
export function isIpv6(start: usize, end: usize): bool {
  let groups = 0;
  let hasGap = startsWith("::", start, end);
  let at = hasGap ? start + 2 : start;
  while (at < end) {
    if (isDottedQuad(at, end)) {
      groups += 2;
      break;
    }
    const groupEnd = skipHexDigits(at, end);
    if (groupEnd === at || groupEnd - at > GROUP_DIGITS || ++groups > IPV6_GROUPS) return false;
    if (groupEnd === end) break;
    if (!hasGap && startsWith("::", groupEnd, end)) {
      hasGap = true;
      at = groupEnd + 2;
    } else if (byteAt(groupEnd) === <u32>Char.Colon && groupEnd + 1 < end) at = groupEnd + 1;
    else return false;
  }
  return hasGap ? groups < IPV6_GROUPS : groups === IPV6_GROUPS;
}

/** Brackets, or a last label that is a number, which is how browsers tell. The host has no final dot. */
export function isAddress(start: usize, end: usize): bool {
  if (peek(start, end) === <u32>Char.OpenBracket) return true;
  const label = afterLast(Char.Dot, start, end);
  if (!isDigit(peek(label, end))) return false;
  if (startsWith("0x", label, end)) return skipHexDigits(label + 2, end) === end;
  return skipSet(DIGITS, label, end) === end;
}
