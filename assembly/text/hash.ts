export const CASE_BITS: u64 = 0x2020_2020_2020_2020;
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/** Mask n keeps the first n bytes of a number. */
const FIRST_BYTES = memory.data<u64>([
  0, 0xff, 0xffff, 0xff_ffff, 0xffff_ffff, 0xff_ffff_ffff, 0xffff_ffff_ffff, 0xff_ffff_ffff_ffff, -1,
]);

/** Up to eight bytes from `at` on as one number, which is the same in either case. */
@inline
export function foldedBytes(at: usize, count: usize): u64 {
  return (load<u64>(at) | CASE_BITS) & load<u64>(FIRST_BYTES + 8 * min<usize>(count, 8));
}

/**
 * The same for texts that differ only in case. It reads the first 24 bytes and the last 8, without a branch: the
 * length of a host or a name cannot be predicted.
 */
@inline
export function hashOf(start: usize, length: usize): u32 {
  const last = max<usize>(length, 8) - 8;
  const head = foldedBytes(start, length) + rotl(foldedBytes(start + min<usize>(last, 8), length), 21);
  const tail = foldedBytes(start + min<usize>(last, 16), length) + rotl(foldedBytes(start + last, length), 43);
  const hash = (rotl(head * MULTIPLIER, 32) ^ tail ^ length) * MULTIPLIER;
  return <u32>(hash >> 32);
}
