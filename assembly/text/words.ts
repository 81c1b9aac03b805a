// Comparisons with a word of the source. They ignore ASCII case, so the word is given in lower case.
import { byteAt, Char, toLower } from "./chars";
import { equalToUnits, find } from "./scan";
import { BLOCK } from "./widths";

/** The size of a character in a string. */
export const UNIT: i32 = sizeof<u16>();

/** The word is at most a block long. */
export function startsWith(word: string, at: usize, end: usize): bool {
  const length = <usize>word.length;
  assert(length <= BLOCK);
  return at + length <= end && equalToUnits(at, changetype<usize>(word), length);
}

@inline
export function isWord(word: string, start: usize, end: usize): bool {
  return end - start === <usize>word.length && startsWith(word, start, end);
}

/** Whether the text is one of the words, which a space or a line break divides. */
export function isAmong(words: string, start: usize, end: usize): bool {
  const first = changetype<usize>(words);
  const last = first + words.length * UNIT;
  const char = start < end ? toLower(byteAt(start)) : 0;
  // A string is UTF-16, so a search of its bytes finds any ASCII character but NUL.
  for (let word = find(char, first, last); char > <u32>Char.Space && word < last; word = find(char, word + UNIT, last)) {
    if (word > first && byteAt(word - UNIT) > <u32>Char.Space) continue;
    let at = start;
    let unit = word;
    for (; at < end && unit < last && byteAt(unit) > <u32>Char.Space && toLower(byteAt(at)) === byteAt(unit); at++) unit += UNIT;
    if (at === end && (unit === last || byteAt(unit) <= <u32>Char.Space)) return true;
  }
  return false;
}

/** Skips what is left of `&amp;` or `&#038;` after the `&`, at any depth. */
export function skipEntityRest(start: usize, end: usize): usize {
  let at = start;
  while (true) {
    if (startsWith("amp;", at, end)) at += "amp;".length;
    else if (startsWith("amp%3b", at, end)) at += "amp%3b".length;
    else if (startsWith("#038;", at, end) || startsWith("#x26;", at, end)) at += "#038;".length;
    else if (startsWith("#38;", at, end)) at += "#38;".length;
    else return at;
  }
}
