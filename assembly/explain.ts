// The stages report their own work through these, which do nothing unless `explain` is the caller.
import { HAS_EXPLAIN } from "./features";
import { noteAfter, noteBefore } from "./imports";
import { ChangeKind, Part } from "./layout";
import { Span } from "./text/span";

let explains = false;

export function setExplaining(value: bool): void {
  explains = value;
}

@inline
export function isExplaining(): bool {
  return HAS_EXPLAIN && explains;
}

export function reportChange(kind: ChangeKind, detail: u32, start: usize, end: usize, to: usize, toEnd: usize): void {
  if (!isExplaining()) return;
  noteBefore(start, end);
  noteAfter(kind, detail, to, toEnd);
}

export function beforeOption(text: Span): void {
  if (isExplaining()) noteBefore(text.start, text.end);
}

/** `option` has any of the flags of one Form option of that part. */
export function afterOption(part: Part, option: i32, text: Span): void {
  if (isExplaining()) noteAfter(ChangeKind.Option + part, option, text.start, text.end);
}

export function reportReplaced(part: Part, option: i32, start: usize, end: usize, text: Span): void {
  if (isExplaining()) reportChange(ChangeKind.Option + part, option, start, end, text.start, text.end);
}

export function reportDropped(part: Part, option: i32, start: usize, end: usize): void {
  if (isExplaining()) reportChange(ChangeKind.Option + part, option, start, end, 0, 0);
}
