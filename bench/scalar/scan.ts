// assembly/text/scan.ts as plain loops. The `fast-paths` suite builds a core with it in that file's place.
import { byteAt, Char, isControl, isDigit, isInSet, LETTER_COUNT, toLower } from "./chars";
import { BLOCK } from "./widths";

@inline
export function nameStopIn(at: usize): usize {
  return findAny(Char.Equals, Char.Percent, Char.Plus, at, at + BLOCK) - at;
}

@inline
export function skipPlainHost(from: usize, end: usize): usize {
  for (let at = from; at < end; at++) {
    const byte = byteAt(at);
    if (byte - Char.LowerA >= LETTER_COUNT && !isDigit(byte) && byte !== <u32>Char.Dot && byte !== <u32>Char.Hyphen)
      return at;
  }
  return end;
}

@inline
export function equalUnderMask(a: usize, b: usize, mask: usize): bool {
  for (let offset: usize = 0; offset < BLOCK && byteAt(mask + offset); offset++) {
    if ((byteAt(a + offset) ^ byteAt(b + offset)) & byteAt(mask + offset)) return false;
  }
  return true;
}

export function find(byte: u32, from: usize, end: usize): usize {
  for (let at = from; at < end; at++) if (byteAt(at) === byte) return at;
  return end;
}

export function findAny(a: u32, b: u32, c: u32, from: usize, end: usize): usize {
  for (let at = from; at < end; at++) if (byteAt(at) === a || byteAt(at) === b || byteAt(at) === c) return at;
  return end;
}

export function findAdjacent(a: u32, b: u32, from: usize, end: usize): usize {
  for (let at = from; at + 1 < end; at++) if (byteAt(at) === a && byteAt(at + 1) === b) return at;
  return end;
}

export function findText(sought: usize, length: usize, from: usize, end: usize): usize {
  for (let at = from; at + length <= end; at++) if (equalIgnoringCase(at, sought, length)) return at;
  return end;
}

export function findControl(from: usize, end: usize): usize {
  for (let at = from; at < end; at++) if (isControl(byteAt(at))) return at;
  return end;
}

export function afterLast(byte: u32, start: usize, end: usize): usize {
  for (let at = end; at > start; at--) if (byteAt(at - 1) === byte) return at;
  return start;
}

export function skipSet(set: usize, from: usize, end: usize): usize {
  for (let at = from; at < end; at++) if (!isInSet(set, byteAt(at))) return at;
  return end;
}

export function commonLength(a: usize, b: usize, length: usize): usize {
  for (let offset: usize = 0; offset < length; offset++) if (byteAt(a + offset) !== byteAt(b + offset)) return offset;
  return length;
}

export function equal(a: usize, b: usize, length: usize): bool {
  return commonLength(a, b, length) === length;
}

export function compare(a: usize, aLength: usize, b: usize, bLength: usize): i32 {
  const common = commonLength(a, b, min(aLength, bLength));
  return common < min(aLength, bLength) ? byteAt(a + common) - byteAt(b + common) : <i32>(aLength - bLength);
}

@inline
export function equalIgnoringCase(text: usize, lowercase: usize, length: usize): bool {
  for (let offset: usize = 0; offset < length; offset++) {
    if (toLower(byteAt(text + offset)) !== byteAt(lowercase + offset)) return false;
  }
  return true;
}

@inline
export function equalToUnits(text: usize, units: usize, length: usize): bool {
  for (let offset: usize = 0; offset < length; offset++) {
    if (toLower(byteAt(text + offset)) !== byteAt(units + 2 * offset)) return false;
  }
  return true;
}

@inline
export function copy(to: usize, from: usize, length: usize): void {
  for (let offset: usize = 0; offset < length; offset += sizeof<u64>())
    store<u64>(to + offset, load<u64>(from + offset));
}
