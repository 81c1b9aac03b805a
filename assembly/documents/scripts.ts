// Sorts the characters outside ASCII, by whole blocks of Unicode.

/** What a character outside ASCII is to a link before it. */
export const enum Script {
  /** Of a script with spaces between its words, so it belongs to the link. */
  Spaced,
  /** Of a script without, so it may start the next word. */
  Unspaced,
  /** Punctuation, or an invisible joiner, that also stands inside words. */
  Joiner,
  Punctuation,
  Space,
}

/** The last code point of each range, and its `Script`. */
// biome-ignore format: a row for each block of Unicode
const SCRIPTS = memory.data<i32>([
  0xa0, Script.Space, 0xac, Script.Punctuation, 0xad, Script.Joiner, 0xb6, Script.Punctuation, 0xb7, Script.Joiner,
  0xbf, Script.Punctuation,
  0x60b, Script.Spaced, 0x61f, Script.Punctuation, 0x6d3, Script.Spaced, 0x6d4, Script.Punctuation,
  0x963, Script.Spaced, 0x965, Script.Punctuation,
  0xdff, Script.Spaced, 0x11ff, Script.Unspaced, 0x177f, Script.Spaced, 0x17ff, Script.Unspaced, 0x1fff, Script.Spaced,
  0x200a, Script.Space, 0x200d, Script.Joiner, 0x200f, Script.Punctuation, 0x2013, Script.Joiner, 0x2018, Script.Punctuation,
  0x2019, Script.Joiner, 0x2027, Script.Punctuation, 0x202f, Script.Space, 0x205f, Script.Punctuation,
  0x2060, Script.Joiner, 0x2e7f, Script.Punctuation,
  0x2fff, Script.Unspaced, 0x3000, Script.Space, 0x3004, Script.Punctuation, 0x3007, Script.Unspaced,
  0x303f, Script.Punctuation, 0xd7ff, Script.Unspaced, 0xf8ff, Script.Space, 0xfaff, Script.Unspaced,
  0xfdff, Script.Spaced, 0xff65, Script.Punctuation, 0xffdf, Script.Unspaced, 0xffff, Script.Space,
  0x1efff, Script.Spaced, 0x1ffff, Script.Punctuation, 0x3ffff, Script.Unspaced, 0x10ffff, Script.Space,
]);

export function scriptOf(codePoint: i32): Script {
  let range = SCRIPTS;
  while (codePoint > load<i32>(range)) range += 2 * sizeof<i32>();
  return load<i32>(range, sizeof<i32>());
}

const FIRST_HIRAGANA = 0x3040;
const LAST_HIRAGANA = 0x309f;
const FIRST_HANGUL = 0xac00;
const LAST_HANGUL = 0xd7af;

/** Japanese and Korean glue their particles to a link, even in text that has a space before it. */
export function mayBeParticle(codePoint: i32): bool {
  return (
    (codePoint >= FIRST_HIRAGANA && codePoint <= LAST_HIRAGANA) ||
    (codePoint >= FIRST_HANGUL && codePoint <= LAST_HANGUL)
  );
}
