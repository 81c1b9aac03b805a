// Reads the records, lists and texts that layout.ts describes.
import { WORD } from "../layout";

export function fieldAddress(record: usize, field: i32): usize {
  return record + <usize>(field * WORD);
}

export function read(record: usize, field: i32): usize {
  return load<u32>(fieldAddress(record, field));
}

export function write(record: usize, field: i32, value: usize): void {
  store<u32>(fieldAddress(record, field), value);
}

export function setBits(record: usize, field: i32, bits: usize): void {
  write(record, field, read(record, field) | bits);
}

export function countOf(list: usize): i32 {
  return load<i32>(list);
}

export function itemOf(list: usize, index: i32): usize {
  return read(list + WORD, index);
}

export function holdsWord(start: usize, end: usize, word: usize): bool {
  for (let at = start; at < end; at += WORD) if (read(at, 0) === word) return true;
  return false;
}

export function textLength(text: usize): usize {
  return load<u32>(text);
}

export function textStart(text: usize): usize {
  return text + WORD;
}

export function textEnd(text: usize): usize {
  return textStart(text) + textLength(text);
}
