// Comparisons with a word of the source. They ignore ASCII case, so the word is given in lower case.
import { byteAt, toLower } from "./chars";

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
