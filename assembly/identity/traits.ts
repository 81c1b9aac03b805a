// What the prefilter knows of a URL; see `Trait`.
import { LONG_NUMBER, PrefilterField, Presence, TRAIT_VALUES, Trait, WORD } from "../layout";
import { Url } from "../parse/url";
import { write } from "../tables/record";
import { byteAt, isInSet, NEVER_RECODED } from "../text/chars";
import { digitsIn } from "../text/masks";
import { Outline } from "../text/outline";

/** In memory, since V8 would work values in locals out again for every prefilter. */
const maskOffsets = memory.data(Trait.Count * WORD, WORD);

/** Where in a prefilter the mask for this value of the trait lies. */
@inline
export function maskOffset(trait: Trait, value: u32): usize {
  return PrefilterField.Masks * WORD + <usize>(trait * TRAIT_VALUES + (value & (TRAIT_VALUES - 1))) * sizeof<u64>();
}

/** `name` is where the last segment starts. Most paths with a long number end in it, and those do not count. */
@inline
function hasNumberBeforeName(name: usize, end: usize): bool {
  const before = <i32>ctz(~digitsIn(name - 1 - LONG_NUMBER));
  const after = <i32>ctz(~digitsIn(name));
  return (before >= LONG_NUMBER) | ((after >= LONG_NUMBER) & (name + after < end));
}

@inline
function note(trait: Trait, offset: usize): void {
  write(maskOffsets, trait, offset);
}

/**
 * For each trait, where in a prefilter the mask for its value lies. A trait may be read from a byte outside the path,
 * but no template asks for one there.
 */
export function readTraits(url: Url, path: Outline): usize {
  const start = path.start;
  const end = path.end;
  const name = path.lastSegment;
  const presence =
    (<u32>(path.plainEnd < end) * Presence.NotPlain) |
    (<u32>hasNumberBeforeName(name, end) * Presence.Number) |
    (<u32>(url.queryStart < url.fragmentStart) * Presence.Query) |
    (<u32>(url.fragmentStart < url.end) * Presence.Fragment);
  note(Trait.Present, maskOffset(Trait.Present, presence));
  note(Trait.First, maskOffset(Trait.First, byteAt(start + 1)));
  note(Trait.First + 1, maskOffset(Trait.First + 1, byteAt(start + 2)));
  note(Trait.Last, maskOffset(Trait.Last, byteAt(end - 2)));
  note(Trait.Last + 1, maskOffset(Trait.Last + 1, byteAt(end - 1)));
  note(Trait.Name, maskOffset(Trait.Name, byteAt(name)));
  const count = maskOffset(Trait.Slashes, min<u32>(path.slashCount, TRAIT_VALUES - 1));
  note(Trait.Slashes, count);
  // Where a trait is not known, another is asked for twice.
  let slashes = path.firstSlashes & (path.firstSlashes - 1);
  note(Trait.Second, select<usize>(maskOffset(Trait.Second, byteAt(start + <usize>ctz(slashes) + 1)), count, slashes));
  slashes &= slashes - 1;
  note(Trait.Third, select<usize>(maskOffset(Trait.Third, byteAt(start + <usize>ctz(slashes) + 1)), count, slashes));
  note(Trait.Fragment, count);
  if (url.fragmentStart < url.end) {
    const fragment = byteAt(url.fragmentStart + 1);
    if (isInSet(NEVER_RECODED, fragment)) note(Trait.Fragment, maskOffset(Trait.Fragment, fragment));
  }
  return maskOffsets;
}
