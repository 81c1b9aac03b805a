import { PADDING } from "../layout";
import { allocate } from "../memory";
import { copy } from "./scan";
import { Span } from "./span";

const FIRST_CAPACITY: usize = 1024;
const IS_GUARDED = !ASC_NO_ASSERT;
const GUARD: u64 = 0xa5c3_965a_3c69_f00f;
const GUARD_SIZE: usize = IS_GUARDED ? sizeof<u64>() : 0;

/**
 * A span that owns its bytes. It doubles when it must and never shrinks, so a URL costs no allocation.
 * The debug build puts a guard on either side of what was claimed, and checks both at the next claim.
 */
@unmanaged
export class Buffer extends Span {
  private limit: usize;
  private guard: usize;

  clear(): void {
    this.end = this.start;
    if (IS_GUARDED && this.guard) this.placeGuard(this.start);
  }

  /** Makes room for `length` more bytes and returns where they go. The caller moves `end` past those it writes. */
  @inline
  claim(length: usize): usize {
    if (length >= this.limit - this.end) this.grow(length);
    if (IS_GUARDED) this.placeGuard(max(this.end + length, this.guard - <usize>PADDING));
    return this.end;
  }

  push(byte: u32): void {
    const to = this.claim(1);
    store<u8>(to, byte);
    this.end = to + 1;
  }

  pushWord(word: usize): void {
    const to = this.claim(sizeof<usize>());
    store<usize>(to, word);
    this.end = to + sizeof<usize>();
  }

  append(start: usize, end: usize): void {
    if (IS_GUARDED) assert(start <= end);
    const to = this.claim(end - start);
    copy(to, start, end - start);
    this.end = to + (end - start);
  }

  appendAscii(text: string): void {
    for (let index = 0; index < text.length; index++) this.push(text.charCodeAt(index));
  }

  set(start: usize, end: usize): void {
    this.clear();
    this.append(start, end);
  }

  /** Appends a record, which the caller fills in. */
  @inline
  add<T>(): T {
    const record = this.claim(offsetof<T>());
    this.end = record + offsetof<T>();
    return changetype<T>(record);
  }

  /** Removes bytes from the front. */
  dropUntil(at: usize): void {
    memory.copy(this.start, at, this.end - at);
    this.end -= at - this.start;
  }

  private grow(extra: usize): void {
    const length = this.length;
    const capacity = max(max(length + extra + 1, 2 * (this.limit - this.start)), FIRST_CAPACITY);
    const start = allocate(GUARD_SIZE + capacity + PADDING + GUARD_SIZE) + GUARD_SIZE;
    if (IS_GUARDED) this.checkGuards();
    memory.copy(start, this.start, length);
    this.point(start, start + length);
    this.limit = start + capacity;
    if (IS_GUARDED) {
      this.guard = this.end + PADDING;
      store<u64>(this.guard, GUARD);
      store<u64>(start - GUARD_SIZE, GUARD);
    }
  }

  private placeGuard(claimedEnd: usize): void {
    this.checkGuards();
    this.guard = claimedEnd + PADDING;
    store<u64>(this.guard, GUARD);
  }

  private checkGuards(): void {
    if (!this.guard) return;
    assert(this.end + PADDING <= this.guard, "a buffer is longer than what was claimed");
    assert(load<u64>(this.guard) === GUARD && load<u64>(this.start - GUARD_SIZE) === GUARD, "a buffer was overrun");
  }
}
