// The options that several parts share. The path has all of them, so `explain` is told of them as the path's.
import { afterOption, beforeOption } from "../explain";
import { HAS_KEY_RULES } from "../features";
import { Part, TextFlag } from "../layout";
import { scratch } from "../memory";
import { Buffer } from "../text/buffer";
import { appendRecoded, lowercaseOutsideEscapes, needsRecoding, PERCENT_OPTIONS } from "../text/percent";
import { Span } from "../text/span";
import { appendUnified, Escapes } from "../text/unify";
import { Pieces } from "./pieces";

const original = scratch<Buffer>();

/** `percentEncoding`, and then `lowercaseAll`. */
export function applyTextOptions(part: Buffer, flags: i32, place: Escapes = Escapes.InPath): void {
  if (flags & PERCENT_OPTIONS && needsRecoding(part.start, part.end)) {
    beforeOption(part);
    original.set(part.start, part.end);
    part.clear();
    if (HAS_KEY_RULES && flags & TextFlag.PercentUnify) appendUnified(part, original.start, original.end, place);
    else appendRecoded(part, flags, original.start, original.end);
    afterOption(Part.Path, PERCENT_OPTIONS, part);
  }
  applyLowercaseAll(part, flags);
}

export function applyLowercaseAll(part: Span, flags: i32): void {
  if (!(flags & TextFlag.LowercaseAll)) return;
  beforeOption(part);
  lowercaseOutsideEscapes(part.start, part.end);
  afterOption(Part.Path, TextFlag.LowercaseAll, part);
}

/** Writes an edited part, as bytes of [start, end) where it is still their beginning. */
export function writePart(to: Pieces, part: Span, start: usize, end: usize): void {
  const keptEnd = min(start + part.length, end);
  if (part.equals(start, keptEnd)) to.keep(start, keptEnd);
  else to.put(part);
}
