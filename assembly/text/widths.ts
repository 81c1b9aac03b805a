// How many bytes a scan takes at once. Every text is followed by PADDING bytes, so a load or a store may pass its end.

export const BLOCK: usize = 16;
export const PAIR_OF_BLOCKS: usize = 2 * BLOCK;
export const WINDOW: usize = 4 * BLOCK;

/** A mask for the first `length` places of a window. */
@inline
export function firstBitsOfWindow(length: usize): u64 {
  return ((<u64>(length < WINDOW)) << <u64>length) - 1;
}
