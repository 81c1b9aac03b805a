// A few traits of the URL, by which one vector test rules out nearly every template.
import { USES_OUTLINES } from "../features";
import { OUTLINE_VALUES, Presence, Trait, WORD } from "../layout";
import { url } from "../parse/url";
import { byteAt, Char, NEVER_RECODED } from "../text/chars";
import { find, PAIR_OF_BLOCKS, placesOf, placesOutside, sharesBitInEachHalfWord } from "../text/scan";

const HALF_WORD = WORD / 2;
const outline = memory.data(Trait.Count * HALF_WORD, 16);

@inline
function note(trait: Trait, value: u32): void {
  store<u16>(outline + trait * HALF_WORD, (<u32>1) << (value & (OUTLINE_VALUES - 1)));
}

/**
 * Returns whether the path is plain: it holds nothing to recode, and no segment starts with a dot.
 * A byte outside the path may be read. No template asks for one there.
 */
export function drawOutline(start: usize, end: usize): bool {
  let slashCount: u32 = 0;
  let semicolons: u32 = 0;
  let oddities: u32 = 0;
  let at = start;
  do {
    const inside = end - at < PAIR_OF_BLOCKS ? ((<u32>1) << (<u32>(end - at))) - 1 : u32.MAX_VALUE;
    const slashes = placesOf(Char.Slash, at) & inside;
    slashCount += popcnt(slashes);
    semicolons |= placesOf(Char.Semicolon, at) & inside;
    oddities |= (placesOutside(NEVER_RECODED, at) & inside) | (slashes & placesOf(Char.Dot, at + 1));
    at += PAIR_OF_BLOCKS;
  } while (at < end);

  const second = find(Char.Slash, start + 1, end);
  note(Trait.First, byteAt(start + 1));
  note(Trait.First + 1, byteAt(start + 2));
  note(Trait.Second, byteAt(second + 1));
  note(Trait.Second + 1, byteAt(second + 2));
  note(Trait.Last, byteAt(end - 2));
  note(Trait.Last + 1, byteAt(end - 1));
  note(Trait.Slashes, min<u32>(slashCount, OUTLINE_VALUES - 1));
  note(
    Trait.Present,
    (<u32>(semicolons !== 0) * Presence.Semicolon) |
      (<u32>(url.queryStart < url.fragmentStart) * Presence.Query) |
      (<u32>(url.fragmentStart < url.end) * Presence.Fragment),
  );
  return !oddities;
}

/** `allowed` is the address of an outline with a bit for each value that a trait may have. */
@inline
export function fitsOutline(allowed: usize): bool {
  return !USES_OUTLINES || sharesBitInEachHalfWord(outline, allowed);
}
