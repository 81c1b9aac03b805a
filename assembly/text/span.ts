import { equal } from "./scan";

/** Bytes [start, end) of memory. */
@unmanaged
export class Span {
  start: usize;
  end: usize;

  get length(): usize {
    return this.end - this.start;
  }

  get isEmpty(): bool {
    return this.start === this.end;
  }

  point(start: usize, end: usize): Span {
    this.start = start;
    this.end = end;
    return this;
  }

  holds(address: usize): bool {
    return address >= this.start && address < this.end;
  }

  /** Whether [start, end) has the same bytes. */
  equals(start: usize, end: usize): bool {
    return this.length === end - start && equal(this.start, start, end - start);
  }
}
