// Comparisons with a word of the source. They ignore ASCII case, so the word is given in lower case.
import { byteAt, Char, toLower } from "./chars";

export function startsWith(word: string, at: usize, end: usize): bool {
  if (at + <usize>word.length > end) return false;
  for (let index = 0; index < word.length; index++) {
    if (toLower(byteAt(at + index)) !== <u32>word.charCodeAt(index)) return false;
  }
  return true;
}

// @inline
export function isWord(word: string, start: usize, end: usize): bool {
  return end - start === <usize>word.length && startsWith(word, start, end);
}

/** Whether the text is one of the words, which a space or a line break divides. */
export function isAmong(words: string, start: usize, end: usize): bool {
  let at = start;
  for (let index = 0; index < words.length; index++) {
    const char = <u32>words.charCodeAt(index);
    if (char > <u32>Char.Space) at = at < end && toLower(byteAt(at)) === char ? at + 1 : end + 1;
    else if (at === end) return true;
    else at = start;
  }
  return at === end;
}
