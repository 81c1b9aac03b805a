// The pairs of a query on their way out: a list that can be sorted and rid of duplicates in O(n log n).
import { reportDropped } from "../explain";
import { Part, QueryFlag, WORD } from "../layout";
import { scratch } from "../memory";
import { reportedStart } from "../parse/url";
import { read, write } from "../tables/record";
import { Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { compare, find } from "../text/scan";
import { Span } from "../text/span";

@unmanaged
class Item extends Span {
  /** How much of the text the order goes by. */
  sortLength: usize;
  isDuplicate: u32;
}

/** Up to this many, insertion is quicker than merging. */
const SHORT_RANGE = 8;

const storage = scratch<Buffer>();

@unmanaged
export class PairList {
  count: i32;
  /** Three rows of the items' addresses: the list itself, a sorted copy, and room for merging. */
  private order: usize;
  private sortedCopy: usize;
  private mergeRoom: usize;
  private nextItem: usize;

  /** Empties it, with room for so many. */
  reset(capacity: usize): PairList {
    const rowSize = capacity * WORD;
    storage.clear();
    this.order = storage.claim(3 * rowSize + capacity * offsetof<Item>());
    this.sortedCopy = this.order + rowSize;
    this.mergeRoom = this.sortedCopy + rowSize;
    this.nextItem = this.mergeRoom + rowSize;
    this.count = 0;
    return this;
  }

  at(index: i32): Span {
    return itemIn(this.order, index);
  }

  add(start: usize, end: usize): Span {
    const item = changetype<Item>(this.nextItem);
    this.nextItem += offsetof<Item>();
    place(this.order, this.count++, item);
    return item.point(start, end);
  }

  /** Stable, so that pairs of one name keep their order. */
  sort(byName: bool): void {
    this.sortInto(this.order, byName);
  }

  /** Keeps the first of the pairs that have the same bytes, and the order. */
  dropDuplicates(): void {
    const sorted = this.sortedCopy;
    this.sortInto(sorted, false);
    for (let index = 0; index < this.count; index++) {
      const item = itemIn(sorted, index);
      item.isDuplicate = <u32>(index > 0 && compareItems(itemIn(sorted, index - 1), item) === 0);
    }
    let kept = 0;
    for (let index = 0; index < this.count; index++) {
      const item = itemIn(this.order, index);
      if (!item.isDuplicate) place(this.order, kept++, item);
      else reportDropped(Part.Query, QueryFlag.DropDuplicate, reportedStart(item.start, item.end), item.end);
    }
    this.count = kept;
  }

  private sortInto(row: usize, byName: bool): void {
    for (let index = 0; index < this.count; index++) {
      const item = itemIn(this.order, index);
      item.sortLength = (byName ? find(Char.Equals, item.start, item.end) : item.end) - item.start;
      place(row, index, item);
    }
    sortRange(row, this.mergeRoom, 0, this.count);
  }
}

function itemIn(row: usize, index: i32): Item {
  return changetype<Item>(read(row, index));
}

function place(row: usize, index: i32, item: Item): void {
  write(row, index, changetype<usize>(item));
}

function compareItems(a: Item, b: Item): i32 {
  return compare(a.start, a.sortLength, b.start, b.sortLength);
}

function sortRange(row: usize, room: usize, from: i32, to: i32): void {
  if (to - from <= SHORT_RANGE) {
    for (let next = from + 1; next < to; next++) {
      const item = itemIn(row, next);
      let gap = next;
      for (; gap > from && compareItems(itemIn(row, gap - 1), item) > 0; gap--) place(row, gap, itemIn(row, gap - 1));
      place(row, gap, item);
    }
    return;
  }
  const middle = (from + to) >> 1;
  sortRange(row, room, from, middle);
  sortRange(row, room, middle, to);
  for (let index = from; index < middle; index++) place(room, index, itemIn(row, index));
  for (let left = from, right = middle, next = from; left < middle; next++) {
    const takesRight = right < to && compareItems(itemIn(room, left), itemIn(row, right)) > 0;
    place(row, next, takesRight ? itemIn(row, right++) : itemIn(room, left++));
  }
}
