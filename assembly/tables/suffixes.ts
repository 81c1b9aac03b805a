// The public suffix list, as one hash table from a label and the label to its right.
import { PADDING, SuffixMark } from "../layout";
import { allocate } from "../memory";
import { byteAt, Char } from "../text/chars";
import { hashOf } from "../text/hash";
import { afterLast, equalIgnoringCase, findAny } from "../text/scan";
import { Span } from "../text/span";

@unmanaged
class Label {
  /** 0 in a free slot. */
  text: usize;
  /** The slot of the label to its right, or `ROOT`. */
  parent: u16;
  length: u8;
  /** A `SuffixMark`, where the label is no plain rule. */
  flag: u8;
}

/** Three for each label of today's list. A slot's number fits `Label.parent`. */
const SLOT_COUNT: u32 = 1 << 15;
const ROOT: u32 = SLOT_COUNT;
const NONE: u32 = ROOT + 1;
const WILDCARD = memory.data<u8>([<u8>Char.Star]);

/** A policy that needs the list brings it, and then it stays. */
let slots: usize = 0;

function labelIn(slot: u32): Label {
  return changetype<Label>(slots + slot * offsetof<Label>());
}

/** The label's slot, or the free one where it belongs. */
function slotFor(parent: u32, start: usize, length: usize): u32 {
  let slot = hashOf(start, length) + parent;
  while (true) {
    slot &= SLOT_COUNT - 1;
    const label = labelIn(slot);
    if (!label.text) return slot;
    if (label.parent === parent && label.length === length && equalIgnoringCase(start, label.text, length)) return slot;
    slot++;
  }
}

/** `list` is the text of layout/suffixes.ts. */
export function indexSuffixes(list: Span): void {
  const start = allocate(list.length + PADDING);
  const end = start + list.length;
  memory.copy(start, list.start, list.length);
  slots = allocate(SLOT_COUNT * offsetof<Label>());
  let parent = ROOT;
  for (let at = start; at < end; ) {
    const mark = findAny(SuffixMark.Leaf, SuffixMark.Open, SuffixMark.Close, at, end);
    if (byteAt(mark) === <u32>SuffixMark.Close) parent = labelIn(parent).parent;
    else {
      const last = byteAt(mark - 1);
      const flag = last === <u32>SuffixMark.NoRule || last === <u32>SuffixMark.Exception ? last : 0;
      const length = mark - at - <usize>(flag !== 0);
      const slot = slotFor(parent, at, length);
      const label = labelIn(slot);
      label.text = at;
      label.parent = <u16>parent;
      label.length = <u8>length;
      label.flag = <u8>flag;
      if (byteAt(mark) === <u32>SuffixMark.Open) parent = slot;
    }
    at = mark + 1;
  }
}

function childOf(parent: u32, start: usize, end: usize): u32 {
  if (start === end) return NONE;
  let slot = slotFor(parent, start, end - start);
  if (!labelIn(slot).text) slot = slotFor(parent, WILDCARD, 1);
  return labelIn(slot).text ? slot : NONE;
}

/** Where the host's public suffix starts. The host has no final dot, and any last label counts as a suffix. */
export function publicSuffix(start: usize, end: usize): usize {
  assert(slots, "the policy brought no suffix list");
  let label = afterLast(Char.Dot, start, end);
  let suffix = label;
  for (let slot = childOf(ROOT, label, end); slot !== NONE && label > start; ) {
    const labelEnd = label - 1;
    label = afterLast(Char.Dot, start, labelEnd);
    slot = childOf(slot, label, labelEnd);
    if (slot === NONE) break;
    if (labelIn(slot).flag === SuffixMark.Exception) return labelEnd + 1;
    if (!labelIn(slot).flag) suffix = label;
  }
  return suffix;
}
