// Rules out nearly every key rule at once: each trait's value gives a mask of the matches that allow it.
import { USES_PREFILTER } from "../features";
import {
  GroupField,
  KeyGroupField,
  KeyRuleField,
  MATCHES_PER_PREFILTER,
  MatchField,
  PrefilterField,
  TRAIT_VALUES,
  Trait,
  WORD,
} from "../layout";
import { scratch } from "../memory";
import { groupAt } from "../select/groups";
import { MatchedUrl } from "../select/matched-url";
import { countOf, fieldAddress, itemOf, read, setBits, write } from "../tables/record";
import { Buffer } from "../text/buffer";
import { sharesBitInEachHalfWord } from "../text/scan";
import { Span } from "../text/span";
import { KeyPath, keyPathOf } from "./path";

const candidates = scratch<Buffer>();

@inline
function maskField(trait: Trait, value: u32): i32 {
  return PrefilterField.Masks + trait * TRAIT_VALUES + value;
}

/** A row of the key rules that may apply, in the order of their groups. */
export function findCandidates(url: MatchedUrl): Span {
  const path = keyPathOf(url);
  candidates.clear();
  let previous: usize = 0;
  for (let at = url.groupsStart; at < url.groupsEnd; at += WORD) {
    const keys = read(groupAt(at), GroupField.Keys);
    const prefilters = read(keys, KeyGroupField.Prefilters);
    for (let index = 0; index < countOf(prefilters); index++) {
      const prefilter = itemOf(prefilters, index);
      if (!read(prefilter, PrefilterField.Rules)) fillPrefilters(keys);
      for (let matches = allowedMatches(prefilter, path); matches; matches &= matches - 1) {
        const keyRule = read(prefilter, PrefilterField.Rules + ctz(matches));
        if (keyRule && keyRule !== previous) candidates.pushWord(keyRule);
        previous = keyRule;
      }
    }
  }
  return candidates;
}

@inline
function allowedMatches(prefilter: usize, path: KeyPath): u32 {
  let matches: u32 = -1;
  if (!USES_PREFILTER) return matches;
  for (let trait = 0; trait < Trait.Count; trait += 2) {
    matches &= read(prefilter, maskField(trait, path.valueOf(trait)));
    matches &= read(prefilter, maskField(trait + 1, path.valueOf(trait + 1)));
  }
  return matches;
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

/** The same test for one match. */
@inline
export function mayMatch(match: usize, path: KeyPath): bool {
  return !USES_PREFILTER || sharesBitInEachHalfWord(path.traits, fieldAddress(match, MatchField.Traits));
}
