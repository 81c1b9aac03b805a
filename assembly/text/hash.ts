export const CASE_BITS: u64 = 0x2020_2020_2020_2020;
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
const OTHER_MULTIPLIER: u64 = 0xc2b2_ae3d_27d4_eb4f;

/** Mask n keeps the first n bytes of a number. */
const FIRST_BYTES = memory.data<u64>([
  0, 0xff, 0xffff, 0xff_ffff, 0xffff_ffff, 0xff_ffff_ffff, 0xffff_ffff_ffff, 0xff_ffff_ffff_ffff, -1,
]);

/** Up to eight bytes from `at` on as one number, which is the same in either case. */
@inline
export function foldedBytes(at: usize, count: usize): u64 {
  return (load<u64>(at) | CASE_BITS) & load<u64>(FIRST_BYTES + 8 * min<usize>(count, 8));
}

/** The same for texts that differ only in case. It reads the first 24 bytes and the last 8, and has no loop to mispredict. */
@inline
export function hashOf(start: usize, length: usize): u32 {
  let head = foldedBytes(start, length);
  if (length > 16) head = rotl(head * MULTIPLIER, 32) + middleOf(start, length);
  return withTail(head, start, length);
}

/** `hashOf`, for up to 16 bytes. */
@inline
export function hashOfShort(start: usize, length: usize): u32 {
  return withTail(foldedBytes(start, length), start, length);
}

@inline
function withTail(head: u64, start: usize, length: usize): u32 {
  const tail = foldedBytes(start + max<usize>(length, 8) - 8, length);
  const hash = <u32>((head * MULTIPLIER + (tail ^ length) * OTHER_MULTIPLIER) >> 32);
  return hash ^ (hash >> 16);
}

@inline
function middleOf(start: usize, length: usize): u64 {
  return foldedBytes(start + 8, 8) + rotl(foldedBytes(start + min<usize>(length - 8, 16), 8), 21);
}

/** A quicker and weaker hash, of the first and the last eight bytes. For a shorter text it reads those before it too. */
@inline
export function hashOfEnds(start: usize, end: usize): u32 {
  return <u32>((load<u64>(min(start, end - 8)) * MULTIPLIER + load<u64>(end - 8)) * OTHER_MULTIPLIER >> 48);
}
