// Decodes the text of layout/inline-core.ts. The same loop in JavaScript would run cold, and add 3 ms to a start.
import { DIGIT_COUNT, FIRST_DIGIT, PREFIX_BASE, RANK_COUNT } from "../layout/inline-core";

/** In place. Returns where the bytes end. */
export function decode(textLength: usize): usize {
  let to: usize = RANK_COUNT;
  for (let at = to; at < textLength + RANK_COUNT; to++) {
    let code = <i32>load<u8>(at++);
    if (code < FIRST_DIGIT) code = (code - PREFIX_BASE) * DIGIT_COUNT + load<u8>(at++);
    store<u8>(to, load<u8>(code - FIRST_DIGIT));
  }
  return to;
}
