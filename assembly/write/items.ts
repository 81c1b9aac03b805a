// The pairs of a query on their way out: a list that can be sorted and rid of repeats in O(n log n).
import { reportDropped } from "../explain";
import { Part, QueryFlag } from "../layout";
import { read, write } from "../record";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { compare, find } from "../text/scan";
import { Span } from "../text/span";

@unmanaged
class Item extends Span {
  /** How much of the text the order goes by. */
  sortLength: usize;
  isRepeat: u32;
}

const ADDRESS: usize = sizeof<usize>();
/** Up to this many, insertion is quicker than merging. */
const SHORT_RUN = 8;

const storage = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
/** Three rows of the items' addresses: the list itself, a sorted copy, and room for merging. */
let order: usize = 0;
let sortedCopy: usize = 0;
let mergeRoom: usize = 0;
let nextItem: usize = 0;
export let itemCount = 0;

export function clearItems(capacity: usize): void {
  storage.clear();
  order = storage.claim(capacity * (3 * ADDRESS + offsetof<Item>()));
  sortedCopy = order + capacity * ADDRESS;
  mergeRoom = sortedCopy + capacity * ADDRESS;
  nextItem = mergeRoom + capacity * ADDRESS;
  itemCount = 0;
}

function itemIn(row: usize, index: i32): Item {
  return changetype<Item>(read(row, index));
}

function place(row: usize, index: i32, item: Item): void {
  write(row, index, changetype<usize>(item));
}

export function itemAt(index: i32): Span {
  return itemIn(order, index);
}

export function addItem(start: usize, end: usize): Span {
  const item = changetype<Item>(nextItem);
  nextItem += offsetof<Item>();
  item.point(start, end);
  place(order, itemCount++, item);
  return item;
}

export function dropLastItem(): void {
  itemCount--;
}

function compareItems(a: Item, b: Item): i32 {
  return compare(a.start, a.sortLength, b.start, b.sortLength);
}

/** Stable, so that pairs of one name keep their order. */
function sortRange(row: usize, from: i32, to: i32): void {
  if (to - from <= SHORT_RUN) {
    for (let next = from + 1; next < to; next++) {
      const item = itemIn(row, next);
      let gap = next;
      for (; gap > from && compareItems(itemIn(row, gap - 1), item) > 0; gap--) place(row, gap, itemIn(row, gap - 1));
      place(row, gap, item);
    }
    return;
  }
  const middle = (from + to) >> 1;
  sortRange(row, from, middle);
  sortRange(row, middle, to);
  for (let index = from; index < middle; index++) place(mergeRoom, index, itemIn(row, index));
  for (let left = from, right = middle, next = from; left < middle; next++) {
    const takesRight = right < to && compareItems(itemIn(mergeRoom, left), itemIn(row, right)) > 0;
    place(row, next, takesRight ? itemIn(row, right++) : itemIn(mergeRoom, left++));
  }
}

function sortInto(row: usize, byName: bool): void {
  for (let index = 0; index < itemCount; index++) {
    const item = itemIn(order, index);
    item.sortLength = (byName ? find(Char.Equals, item.start, item.end) : item.end) - item.start;
    place(row, index, item);
  }
  sortRange(row, 0, itemCount);
}

export function sortItems(byName: bool): void {
  sortInto(order, byName);
}

/** Keeps the first of the items that have the same bytes, and the order. */
export function dropDuplicates(): void {
  sortInto(sortedCopy, false);
  for (let index = 0; index < itemCount; index++) {
    const item = itemIn(sortedCopy, index);
    item.isRepeat = <u32>(index > 0 && compareItems(itemIn(sortedCopy, index - 1), item) === 0);
  }
  let kept = 0;
  for (let index = 0; index < itemCount; index++) {
    const item = itemIn(order, index);
    if (item.isRepeat)
      reportDropped(Part.Query, QueryFlag.DropDuplicate, item.isEmpty ? item.start - 1 : item.start, item.end);
    else place(order, kept++, item);
  }
  itemCount = kept;
}
