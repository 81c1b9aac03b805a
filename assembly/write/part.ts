// The part of the URL that options are changing, and the options that several parts share. The path has all
// of those, so `explain` is told of them as the path's.
import { afterOption, beforeOption } from "../explain";
import { HAS_KEY_RULES } from "../features";
import { appendUnified, Escapes } from "../identity/unify";
import { Part, TextFlag } from "../layout";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { appendRecoded, lowercaseOutsideEscapes, needsRecoding, PERCENT_OPTIONS } from "../text/percent";
import { equal } from "../text/scan";
import { keep, put } from "./output";

export const part = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
const original = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

export function applyPercentEncoding(flags: i32, place: Escapes = Escapes.InPath): void {
  if (!(flags & PERCENT_OPTIONS) || !needsRecoding(part.start, part.end)) return;
  beforeOption(part);
  original.set(part.start, part.end);
  part.clear();
  if (HAS_KEY_RULES && flags & TextFlag.PercentUnify) appendUnified(part, original.start, original.end, place);
  else appendRecoded(part, flags, original.start, original.end);
  afterOption(Part.Path, PERCENT_OPTIONS, part);
}

export function applyLowercaseAll(flags: i32): void {
  if (!(flags & TextFlag.LowercaseAll)) return;
  beforeOption(part);
  lowercaseOutsideEscapes(part.start, part.end);
  afterOption(Part.Path, TextFlag.LowercaseAll, part);
}

export function isPartUnchanged(start: usize, end: usize): bool {
  return part.length === end - start && equal(part.start, start, end - start);
}

/** Writes `part`, as the bytes [start, end) that it came from if it still equals them. */
export function writePart(start: usize, end: usize): void {
  if (isPartUnchanged(start, end)) keep(start, end);
  else put(part);
}
