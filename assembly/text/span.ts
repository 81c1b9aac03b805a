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

  point(start: usize, end: usize): void {
    this.start = start;
    this.end = end;
  }
}
