// Rules out nearly every match of a key rule at once: each trait's value gives a mask of the matches that allow it.
import { USES_PREFILTER } from "../features";
import { GroupField, KeyRuleField, MATCHES_PER_PREFILTER, MatchField, PrefilterField, Trait, WORD } from "../layout";
import { scratch } from "../memory";
import { groupAt } from "../select/groups";
import { MatchedUrl } from "../select/matched-url";
import { countOf, fieldAddress, itemOf, read, write } from "../tables/record";
import { Buffer } from "../text/buffer";
import { Outline } from "../text/outline";
import { Span } from "../text/span";
import { maskOffset, readTraits } from "./traits";

const candidates = scratch<Buffer>();

/** The matches that five traits allow. */
@inline
function allowedBy(prefilter: usize, offsets: usize, first: Trait): u64 {
  return (
    load<u64>(prefilter + read(offsets, first)) &
    load<u64>(prefilter + read(offsets, first + 1)) &
    load<u64>(prefilter + read(offsets, first + 2)) &
    load<u64>(prefilter + read(offsets, first + 3)) &
    load<u64>(prefilter + read(offsets, first + 4))
  );
}

/** A row of the match records that may fit, in the order of their groups. Those of one rule lie together. */
export function findCandidates(url: MatchedUrl, path: Outline): Span {
  const offsets = readTraits(url, path);
  candidates.clear();
  let at = url.groupsStart;
  do {
    let prefilter = read(groupAt(at), GroupField.Prefilter);
    for (; prefilter; prefilter = read(prefilter, PrefilterField.Next)) {
      if (!read(prefilter, PrefilterField.Matches)) fillPrefilters(groupAt(at));
      // The rules for fragments come last, and so fill prefilters that most URLs can pass over.
      if (USES_PREFILTER && !load<u64>(prefilter + read(offsets, Trait.Present))) continue;
      let rest = USES_PREFILTER
        ? allowedBy(prefilter, offsets, 0) & allowedBy(prefilter, offsets, Trait.Count / 2)
        : load<u64>(fieldAddress(prefilter, PrefilterField.All));
      let to = candidates.claim(MATCHES_PER_PREFILTER * WORD);
      for (; rest; rest &= rest - 1, to += WORD) write(to, 0, read(prefilter, PrefilterField.Matches + <i32>ctz(rest)));
      candidates.end = to;
    }
  } while ((at += WORD) < url.groupsEnd);
  return candidates;
}

/** Done here and on first use, since the masks would make an image larger and slower to load. */
function fillPrefilters(group: usize): void {
  const keyRules = read(group, GroupField.KeyRules);
  let prefilter = read(group, GroupField.Prefilter);
  let bit = 0;
  for (let ruleIndex = 0; ruleIndex < countOf(keyRules); ruleIndex++) {
    const keyRule = itemOf(keyRules, ruleIndex);
    const matches = read(keyRule, KeyRuleField.Matches);
    for (let index = 0; index < countOf(matches); index++) {
      write(itemOf(matches, index), MatchField.KeyRule, keyRule);
      addMatch(prefilter, bit, itemOf(matches, index));
      bit = (bit + 1) % MATCHES_PER_PREFILTER;
      if (!bit) prefilter = read(prefilter, PrefilterField.Next);
    }
  }
}

function addMatch(prefilter: usize, bit: i32, match: usize): void {
  write(prefilter, PrefilterField.Matches + bit, match);
  setBit(fieldAddress(prefilter, PrefilterField.All), bit);
  for (let trait = 0; trait < Trait.Count; trait++) {
    let values = <u32>load<u16>(fieldAddress(match, MatchField.Traits) + trait * sizeof<u16>());
    for (; values; values &= values - 1) setBit(prefilter + maskOffset(trait, ctz(values)), bit);
  }
}

function setBit(mask: usize, bit: i32): void {
  store<u64>(mask, load<u64>(mask) | ((<u64>1) << bit));
}
