// Most links go to a host that came by lately, so what follows from the host alone is kept for the next of them.
import { USES_HOST_CACHE } from "../features";
import { PolicyField } from "../layout";
import { setting } from "../tables/policy";
import { hashOfEnds } from "../text/hash";
import { differencesIn } from "../text/masks";
import { Span } from "../text/span";
import { PAIR_OF_BLOCKS, WINDOW } from "../text/widths";
import { ROW_STEP } from "./host-tree";

/** What is known of a host under one policy. Behind it lie the host's name and its row of groups. */
@unmanaged
export class Host {
  /** The `PolicyField.Serial`. */
  policy: u32;
  nameLength: u8;
  rowLength: u8;
  /** For the writer, which notes here how much of the name is variants such as `www.`. It starts as 0. */
  variantsNote: u16;

  get name(): usize {
    return changetype<usize>(this) + offsetof<Host>();
  }

  get row(): usize {
    return this.name + PAIR_OF_BLOCKS;
  }

  @inline
  is(start: usize, end: usize): bool {
    const length = end - start;
    const agreeing = <usize>ctz(differencesIn(this.name, start));
    return !((this.policy ^ setting(PolicyField.Serial)) | (<usize>this.nameLength ^ length) | <usize>(agreeing < length));
  }

  /** Null where the name or the row is too long for a slot. */
  become(start: usize, end: usize, row: Span): Host | null {
    if (!USES_HOST_CACHE || end - start > PAIR_OF_BLOCKS || row.length > LONGEST_ROW) return null;
    this.policy = setting(PolicyField.Serial);
    this.nameLength = <u8>(end - start);
    this.rowLength = <u8>row.length;
    this.variantsNote = 0;
    for (let offset: usize = 0; offset < PAIR_OF_BLOCKS; offset += sizeof<u64>()) {
      store<u64>(this.name + offset, load<u64>(start + offset));
      // This takes the zeros behind the row along.
      if (offset < LONGEST_ROW) store<u64>(this.row + offset, load<u64>(row.start + offset));
    }
    return this;
  }
}

const LONGEST_ROW: usize = 2 * ROW_STEP;
/** One line of the processor's cache. */
const SLOT_SIZE: usize = offsetof<Host>() + PAIR_OF_BLOCKS + LONGEST_ROW;
const SLOT_COUNT: u32 = 4096;

const slots = memory.data(<i32>(SLOT_COUNT * SLOT_SIZE), <i32>WINDOW);

/** The one slot that may hold this host. */
@inline
export function slotOfHost(start: usize, end: usize): Host {
  const index = (hashOfEnds(start, end) + setting(PolicyField.Serial)) & (SLOT_COUNT - 1);
  return changetype<Host>(slots + <usize>index * SLOT_SIZE);
}
