// Searches for more than one byte. All ignore ASCII case, so what is sought is given in lower case.
import { byteAt, CASE_BIT, isLetter, toLower } from "./chars";
import { equalIgnoringCase, findAdjacent, findAny } from "./scan";

export function startsWith(word: string, at: usize, end: usize): bool {
  if (at + <usize>word.length > end) return false;
  for (let index = 0; index < word.length; index++) {
    if (toLower(byteAt(at + index)) !== <u32>word.charCodeAt(index)) return false;
  }
  return true;
}

export function isWord(word: string, start: usize, end: usize): bool {
  return end - start === <usize>word.length && startsWith(word, start, end);
}

/** Where the `length` bytes at `sought` first stand in [from, end), else `end`. `length` is at least 1. */
export function findText(sought: usize, length: usize, from: usize, end: usize): usize {
  const first = byteAt(sought);
  if (length === 1) return findAny(first, first, isLetter(first) ? first ^ CASE_BIT : first, from, end);
  for (let at = from; at + length <= end; at++) {
    at = findAdjacent(first, byteAt(sought + 1), at, end);
    if (at + length <= end && equalIgnoringCase(at, sought, length)) return at;
  }
  return end;
}
