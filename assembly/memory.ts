import { memoryGrew, outOfMemory } from "./imports";

const PAGE_BITS: u64 = 16;
const PAGE_SIZE: u64 = 1 << PAGE_BITS;
/** The last page stays unused, so that no address plus a small offset wraps around. */
const MEMORY_LIMIT: u64 = (1 << 32) - PAGE_SIZE;
const ALIGNMENT: u64 = 16;
/** Each growth makes V8 collect its whole heap, so it adds at least this part. Pages cost nothing until they are used. */
const GROWTH_DIVISOR = 16;

let top: u64 = __heap_base;

/** A zeroed block that is never freed or moved, so an address stays good when a buffer outgrows it. */
export function allocate(size: usize): usize {
  const start = (top + ALIGNMENT - 1) & ~(ALIGNMENT - 1);
  const end = start + <u64>size;
  const missingPages = <i32>((end + PAGE_SIZE - 1) >> PAGE_BITS) - memory.size();
  if (missingPages > 0) {
    if (end > MEMORY_LIMIT) outOfMemory();
    const amplePages = max(missingPages, memory.size() / GROWTH_DIVISOR);
    if (memory.grow(amplePages) < 0 && memory.grow(missingPages) < 0) outOfMemory();
    memoryGrew();
  }
  top = end;
  return <usize>start;
}

/** A zeroed record in static memory. Each place that calls this gets one of its own. */
@inline
export function scratch<T>(): T {
  return changetype<T>(memory.data(<i32>offsetof<T>(), 16));
}
