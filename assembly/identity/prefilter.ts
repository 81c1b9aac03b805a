// Rules out nearly every key rule at once: each trait's value gives a mask of the matches that allow it.
import { USES_PREFILTER } from "../features";
import {
  GroupField,
  KeyGroupField,
  KeyRuleField,
  LONG_NUMBER,
  MATCHES_PER_PREFILTER,
  MatchField,
  PrefilterField,
  Presence,
  TRAIT_VALUES,
  Trait,
  WORD,
} from "../layout";
import { scratch } from "../memory";
import { Url } from "../parse/url";
import { groupAt } from "../select/groups";
import { MatchedUrl } from "../select/matched-url";
import { countOf, fieldAddress, itemOf, read, setBits, write } from "../tables/record";
import { Buffer } from "../text/buffer";
import { byteAt, Char } from "../text/chars";
import { digitsIn, find, PAIR_OF_BLOCKS, placesOf } from "../text/scan";
import { Span } from "../text/span";
import { keyPathOf } from "./path";

const candidates = scratch<Buffer>();
const maskOffsets = memory.data(Trait.Count * WORD, WORD);

@inline
function maskField(trait: Trait, value: u32): i32 {
  return PrefilterField.Masks + trait * TRAIT_VALUES + (value & (TRAIT_VALUES - 1));
}

/** `last` is where the last segment starts. Most paths with a long number end in it, and those do not count. */
@inline
function hasNumberBeforeName(last: usize, end: usize): bool {
  const before = <i32>ctz(~digitsIn(last - 1 - LONG_NUMBER));
  const after = <i32>ctz(~digitsIn(last));
  return (before >= LONG_NUMBER) | ((after >= LONG_NUMBER) & (last + after < end));
}

@inline
function note(trait: Trait, value: u32): void {
  write(maskOffsets, trait, maskField(trait, value) * WORD);
}

/**
 * For each trait, where in a prefilter the mask for its value lies. A trait may be read from a byte outside the path,
 * but no template asks for one there.
 */
@inline
function readTraits(url: Url, path: Span): usize {
  const start = path.start;
  const end = path.end;
  let slashCount: u32 = 0;
  let semicolons: u32 = 0;
  let last = start;
  let block = start;
  do {
    const inside = <u32>(((<u64>1) << (<u64>min(end - block, PAIR_OF_BLOCKS))) - 1);
    const slashes = placesOf(Char.Slash, block) & inside;
    slashCount += popcnt(slashes);
    last = select<usize>(block + PAIR_OF_BLOCKS - clz(slashes), last, slashes);
    semicolons |= placesOf(Char.Semicolon, block) & inside;
    block += PAIR_OF_BLOCKS;
  } while (block < end);
  const second = find(Char.Slash, start + 1, end);
  note(Trait.First, byteAt(start + 1));
  note(Trait.First + 1, byteAt(start + 2));
  note(Trait.Second, byteAt(second + 1));
  note(Trait.Second + 1, byteAt(second + 2));
  note(Trait.Last, byteAt(end - 2));
  note(Trait.Last + 1, byteAt(end - 1));
  note(Trait.Slashes, min<u32>(slashCount, TRAIT_VALUES - 1));
  note(
    Trait.Present,
    (<u32>(semicolons !== 0) * Presence.Semicolon) |
      (<u32>hasNumberBeforeName(last, end) * Presence.Number) |
      (<u32>(url.queryStart < url.fragmentStart) * Presence.Query) |
      (<u32>(url.fragmentStart < url.end) * Presence.Fragment),
  );
  return maskOffsets;
}

/** The matches that four traits allow. */
@inline
function allowedBy(prefilter: usize, offsets: usize, first: Trait): u32 {
  return (
    load<u32>(prefilter + read(offsets, first)) &
    load<u32>(prefilter + read(offsets, first + 1)) &
    load<u32>(prefilter + read(offsets, first + 2)) &
    load<u32>(prefilter + read(offsets, first + 3))
  );
}

/** A row of the key rules that may apply, in the order of their groups. */
export function findCandidates(url: MatchedUrl): Span {
  const offsets = readTraits(url, keyPathOf(url));
  candidates.clear();
  for (let at = url.groupsStart; at < url.groupsEnd; at += WORD) {
    const keys = read(groupAt(at), GroupField.Keys);
    const prefilters = read(keys, KeyGroupField.Prefilters);
    for (let index = 0; index < countOf(prefilters); index++) {
      const prefilter = itemOf(prefilters, index);
      if (!read(prefilter, PrefilterField.Rules)) fillPrefilters(keys);
      const matches = allowedBy(prefilter, offsets, Trait.First) & allowedBy(prefilter, offsets, Trait.Last);
      addCandidates(prefilter, USES_PREFILTER ? matches : -1);
    }
  }
  return candidates;
}

/** A rule's matches lie in a row, so it is a duplicate only of the last candidate. */
@inline
function addCandidates(prefilter: usize, matches: u32): void {
  for (let rest = matches; rest; rest &= rest - 1) {
    const keyRule = read(prefilter, PrefilterField.Rules + ctz(rest));
    if (!USES_PREFILTER && !keyRule) return;
    if (!candidates.isEmpty) if (keyRule === load<usize>(candidates.end - WORD)) continue;
    write(candidates.claim(WORD), 0, keyRule);
    candidates.end += WORD;
  }
}

/** Done here and on first use, since the masks would make an image larger and slower to load. */
function fillPrefilters(keys: usize): void {
  const keyRules = read(keys, KeyGroupField.Rules);
  let count = 0;
  for (let ruleIndex = 0; ruleIndex < countOf(keyRules); ruleIndex++) {
    const keyRule = itemOf(keyRules, ruleIndex);
    const matches = read(keyRule, KeyRuleField.Matches);
    for (let index = 0; index < countOf(matches); index++, count++) {
      const prefilter = itemOf(read(keys, KeyGroupField.Prefilters), count / MATCHES_PER_PREFILTER);
      const bit = count % MATCHES_PER_PREFILTER;
      write(prefilter, PrefilterField.Rules + bit, keyRule);
      const traits = fieldAddress(itemOf(matches, index), MatchField.Traits);
      for (let trait = 0; trait < Trait.Count; trait++) {
        for (let values = <u32>load<u16>(traits + trait * sizeof<u16>()); values; values &= values - 1) {
          setBits(prefilter, maskField(trait, ctz(values)), 1 << bit);
        }
      }
    }
  }
}
