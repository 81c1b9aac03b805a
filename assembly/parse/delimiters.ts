// The first of the tokenizer's two passes. It has almost no branches to mispredict, and serves many lines at once.
import { WORD } from "../layout";
import { write } from "../tables/record";
import { Buffer } from "../text/buffer";
import { delimitersIn } from "../text/masks";
import { firstBitsOfWindow, WINDOW } from "../text/widths";

/** So many are written whether or not the window has them, since few windows have more. */
const BATCH = 5;

@inline
function takeLowest(row: usize, index: i32, window: usize, hits: u64): u64 {
  write(row, index, window + <usize>ctz(hits));
  return hits & (hits - 1);
}

/** Fills `list` with the address of each delimiter in the text (see `delimitersIn`), and then with `end`. */
@inline
export function listDelimiters(list: Buffer, start: usize, end: usize): void {
  list.clear();
  let to = list.claim((end - start + 1) * WORD);
  let window = start;
  do {
    let hits = delimitersIn(window) & firstBitsOfWindow(end - window);
    let row = to;
    to += <usize>popcnt(hits) * WORD;
    do {
      hits = takeLowest(row, 0, window, hits);
      hits = takeLowest(row, 1, window, hits);
      hits = takeLowest(row, 2, window, hits);
      hits = takeLowest(row, 3, window, hits);
      hits = takeLowest(row, 4, window, hits);
      row += BATCH * WORD;
    } while (hits);
    window += WINDOW;
  } while (window < end);
  write(to, 0, end);
  list.end = to + WORD;
}

/** `cursor` lies in such a list. */
export function delimiterAt(cursor: usize): usize {
  return load<u32>(cursor);
}
