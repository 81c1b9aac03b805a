// Most links go to a host that came by lately, so what follows from the host alone is kept for the next of them.
import { USES_HOST_CACHE } from "../features";
import { PolicyField } from "../layout";
import { setting } from "../tables/policy";
import { hashOfEnds } from "../text/hash";
import { differencesIn } from "../text/masks";
import { copy } from "../text/scan";
import { Span } from "../text/span";
import { PAIR_OF_BLOCKS, WINDOW } from "../text/widths";
import { ROW_STEP } from "./host-tree";

/** What is known of a host under one policy. Behind it lie the host's name and its row of groups. */
@unmanaged
export class Host {
  /** The `PolicyField.Serial`. */
  policy: u32;
  nameLength: usize;
  rowLength: usize;
  /** For the writer, which notes here how much of the name is variants such as `www.`. It starts as 0. */
  variantsNote: u32;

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
    return !((this.policy ^ setting(PolicyField.Serial)) | (this.nameLength ^ length) | <usize>(agreeing < length));
  }

  /** Null where the name or the row is too long for a slot. */
  become(start: usize, end: usize, row: Span): Host | null {
    if (!USES_HOST_CACHE || end - start > PAIR_OF_BLOCKS || row.length + ROW_STEP > WINDOW) return null;
    this.policy = setting(PolicyField.Serial);
    this.nameLength = end - start;
    this.rowLength = row.length;
    this.variantsNote = 0;
    // The first runs on into the row, and the second takes the zeros behind it along.
    copy(this.name, start, WINDOW);
    copy(this.row, row.start, WINDOW);
    return this;
  }
}

const SLOT_SIZE: usize = 2 * WINDOW;
const SLOT_COUNT: u32 = 2048;

const slots = memory.data(<i32>(SLOT_COUNT * SLOT_SIZE), <i32>WINDOW);

/** The one slot that may hold this host. */
@inline
export function slotOfHost(start: usize, end: usize): Host {
  const index = (hashOfEnds(start, end) + setting(PolicyField.Serial)) & (SLOT_COUNT - 1);
  return changetype<Host>(slots + <usize>index * SLOT_SIZE);
}
