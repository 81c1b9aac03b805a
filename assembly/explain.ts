// The stages report their own work through these, which do nothing unless `explain` is the caller.
import { noteAfter, noteBefore } from "./imports";
import { ChangeKind } from "./layout";
import { Span } from "./text/span";

export let isExplaining = false;

export function setExplaining(value: bool): void {
  isExplaining = value;
}

export function beforeOption(part: Span): void {
  if (isExplaining) noteBefore(part.start, part.end);
}

/** `option` has any of the `FormFlag`s of one Form option. */
export function afterOption(option: i32, part: Span): void {
  if (isExplaining) noteAfter(ChangeKind.Option, option, part.start, part.end);
}

export function reportChange(kind: ChangeKind, detail: u32, start: usize, end: usize, to: usize, toEnd: usize): void {
  if (!isExplaining) return;
  noteBefore(start, end);
  noteAfter(kind, detail, to, toEnd);
}

export function reportDropped(option: i32, start: usize, end: usize): void {
  if (isExplaining) reportChange(ChangeKind.Option, option, start, end, 0, 0);
}
