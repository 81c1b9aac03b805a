// Edits of a path, which is empty or starts with a slash. Each is linear in the path's length.
import { byteAt, Char, peek } from "./chars";
import { unresolvedInWindow } from "./masks";
import { ESCAPE_LENGTH, escapeAt } from "./percent";
import { afterLast, find, findAdjacent } from "./scan";
import { Span } from "./span";
import { WINDOW } from "./widths";

/** 1 for `.`, 2 for `..`, in any spelling; 0 for any other segment. */
function countDots(start: usize, end: usize): i32 {
  let dots = 0;
  for (let at = start; at < end; dots++) {
    if (dots === 2) return 0;
    if (byteAt(at) === <u32>Char.Dot) at++;
    else if (escapeAt(at, end) === Char.Dot) at += ESCAPE_LENGTH;
    else return 0;
  }
  return dots;
}

/** Whether a browser would ask for another path: it reads a backslash as a slash, and resolves `.` and `..`. */
@inline
export function needsResolving(start: usize, end: usize): bool {
  for (let at = start; at < end; at += WINDOW) {
    const hits = unresolvedInWindow(at);
    if (at + <usize>ctz(hits) < min(at + WINDOW, end)) return hasBackslashOrDotSegment(start, end);
  }
  return false;
}

export function hasBackslashOrDotSegment(start: usize, end: usize): bool {
  for (let slash = find(Char.Slash, start, end); slash < end; ) {
    const next = find(Char.Slash, slash + 1, end);
    if (countDots(slash + 1, next)) return true;
    slash = next;
  }
  return find(Char.Backslash, start, end) < end;
}

/** RFC 3986 section 5.2.4, in place. */
export function removeDotSegments(path: Span): void {
  const end = path.end;
  let to = min(
    findAdjacent(Char.Slash, Char.Dot, path.start, end),
    findAdjacent(Char.Slash, Char.Percent, path.start, end),
  );
  for (let slash = to; slash < end; ) {
    const next = find(Char.Slash, slash + 1, end);
    const dots = countDots(slash + 1, next);
    if (dots === 2 && to > path.start) to = afterLast(Char.Slash, path.start, to) - 1;
    if (!dots) for (let at = slash; at < next; at++) store<u8>(to++, byteAt(at));
    else if (next === end) store<u8>(to++, Char.Slash);
    slash = next;
  }
  path.end = to;
}

export function collapseSlashes(path: Span): void {
  const end = path.end;
  let to = findAdjacent(Char.Slash, Char.Slash, path.start, end);
  for (let at = to; at < end; at++) {
    const byte = byteAt(at);
    if (byte !== <u32>Char.Slash || peek(at + 1, end) !== <u32>Char.Slash) store<u8>(to++, byte);
  }
  path.end = to;
}

@inline
export function trailingSlashesStart(start: usize, end: usize): usize {
  // A branch on the first would be mispredicted for every third link.
  let at = end - <usize>((end > start) & (byteAt(end - 1) === <u32>Char.Slash));
  while ((at > start) & (byteAt(at - 1) === <u32>Char.Slash)) at--;
  return at;
}
