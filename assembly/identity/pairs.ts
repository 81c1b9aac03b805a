// The pairs that key rules leave out of the key.
import { reportChange } from "../explain";
import { ChangeKind, EntryField, GroupField, KeyGroupField, KeyRuleField, Owner, WORD } from "../layout";
import { firstPair, isPair, Pair, url } from "../parse/url";
import { read } from "../record";
import { groupAt, groups } from "../rules/groups";
import { isKeptFrom, name } from "../rules/names";
import { candidateLengths, firstCandidate, fitsEntry, HASHED_LENGTH, mayHold } from "../table";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { choice } from "./choose";
import { forgetTexts, keyRuleApplies, matchesValue, numberOf } from "./match";
import { isConsumed } from "./spelling";

/** The first entry for `name` and its value whose key rule, if it leads to one, applies; or 0. */
function findEntry(table: usize): usize {
  const hashedLength = min(name.length, HASHED_LENGTH);
  for (let lengths = candidateLengths(table, name.start, hashedLength); lengths; lengths &= lengths - 1) {
    for (let entry = firstCandidate(table, name.start, ctz(lengths)); entry; entry = read(entry, EntryField.Next)) {
      if (!fitsEntry(entry, name.start, name.length)) continue;
      const template = read(entry, EntryField.Pattern);
      forgetTexts();
      if (template && !matchesValue(template, name.valueStart, name.pairEnd)) continue;
      const keyRule = read(entry, EntryField.Value);
      if (!keyRule || keyRuleApplies(keyRule)) return entry;
    }
  }
  return 0;
}

@inline
function findInTable(table: usize): usize {
  return mayHold(table, name.start, min(name.length, HASHED_LENGTH)) ? findEntry(table) : 0;
}

/** A key rule, or 0. */
function findInGroups(field: KeyGroupField): usize {
  for (let at = groups.start; at < groups.end; at += WORD) {
    const entry = findInTable(read(read(groupAt(at), GroupField.Keys), field));
    if (entry) return read(entry, EntryField.Value);
  }
  return 0;
}

/** Whether a key rule keeps the pair in `name`, or a keep that overrides this owner. */
export function isKeptInKey(owner: u32): bool {
  return findInGroups(KeyGroupField.Kept) !== 0 || isKeptFrom(owner);
}

/** The first of the chosen rules whose `only` lacks `name`, or 0. */
function findExcluder(): usize {
  for (let at = choice.narrowing.start; at < choice.narrowing.end; at += WORD) {
    const keyRule = read(at, 0);
    if (!findInTable(read(keyRule, KeyRuleField.Only))) return keyRule;
  }
  return 0;
}

function dropPair(pair: Pair, keyRule: usize): void {
  pair.remover = keyRule;
  url.removedCount++;
  if (!(choice.respeller && isConsumed(pair)))
    reportChange(ChangeKind.Remove, numberOf(keyRule), pair.start, pair.end, 0, 0);
}

/** Each pair that goes, and its rule. They are marked afterwards, so that the order of pairs decides no `match`. */
const ignored = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

export function ignorePairs(): void {
  ignored.clear();
  for (let pair = firstPair(); isPair(pair); pair = pair.next) {
    if (pair.remover || pair.isEmpty) continue;
    name.read(pair.start, pair.end);
    let keyRule = findExcluder();
    if (!keyRule) keyRule = findInGroups(KeyGroupField.Ignored);
    // Only `keepParameters` overrides that owner. A rule's own `keep` is about the link, as with a place in a video.
    if (!keyRule || isKeptInKey(Owner.RemoveParameters)) continue;
    ignored.pushWord(changetype<usize>(pair));
    ignored.pushWord(keyRule);
  }
  for (let at = ignored.start; at < ignored.end; at += 2 * WORD) dropPair(changetype<Pair>(read(at, 0)), read(at, 1));
}

export function dropAllPairs(keyRule: usize): void {
  for (let pair = firstPair(); isPair(pair); pair = pair.next) if (!pair.remover) dropPair(pair, keyRule);
}
