// The pairs that key rules leave out of the key.
import { reportChange } from "../explain";
import { ChangeKind, EntryField, GroupField, KeyRuleField, Owner, WORD } from "../layout";
import { scratch } from "../memory";
import { Name } from "../parse/name";
import { Pair, Url } from "../parse/url";
import { groupAt } from "../select/groups";
import { MatchedUrl } from "../select/matched-url";
import { isKeptFrom, mayBeNamed } from "../select/names";
import { read } from "../tables/record";
import { firstEntry, nextEntry } from "../tables/table";
import { Buffer } from "../text/buffer";
import { Choice } from "./choose";
import { findByValue, keyRuleApplies, numberOf } from "./match";

/** The first entry for the name and its value whose key rule, if it leads to one, applies; or 0. */
@inline
function findEntry(url: MatchedUrl, table: usize, name: Name): usize {
  const first = firstEntry(table, name.start, name.length);
  return first ? findApplying(url, table, name, first) : 0;
}

function findApplying(url: MatchedUrl, table: usize, name: Name, first: usize): usize {
  for (let entry = findByValue(url, table, name, first); entry; ) {
    const keyRule = read(entry, EntryField.Value);
    if (!keyRule || keyRuleApplies(url, keyRule)) return entry;
    entry = findByValue(url, table, name, nextEntry(table, name.start, name.length, entry));
  }
  return 0;
}

/** A key rule, or 0. */
function findInGroups(url: MatchedUrl, field: GroupField, name: Name): usize {
  for (let at = url.groupsStart; at < url.groupsEnd; at += WORD) {
    const entry = findEntry(url, read(groupAt(at), field), name);
    if (entry) return read(entry, EntryField.Value);
  }
  return 0;
}

/** Whether a key rule keeps the pair, or a keep that overrides this owner. */
export function isKeptInKey(url: MatchedUrl, name: Name, owner: u32): bool {
  return findInGroups(url, GroupField.KeptInKey, name) !== 0 || isKeptFrom(url, name, owner);
}

/** The first of the chosen rules whose `only` lacks the name, or else one that ignores it, or 0. */
@inline
function findIgnoringRule(url: MatchedUrl, choice: Choice, name: Name): usize {
  for (let at = choice.onlyRules.start; at < choice.onlyRules.end; at += WORD) {
    const keyRule = read(at, 0);
    if (!findEntry(url, read(keyRule, KeyRuleField.Only), name)) return keyRule;
  }
  return findInGroups(url, GroupField.IgnoredInKey, name);
}

function dropPair(url: Url, choice: Choice, pair: Pair, keyRule: usize): void {
  pair.remover = keyRule;
  url.removedCount++;
  const rewrite = choice.rewrite;
  if (!rewrite || !rewrite.replaces(pair)) reportChange(ChangeKind.Remove, numberOf(keyRule), pair.start, pair.end, 0, 0);
}

/** Each pair that goes, and its rule. They are marked afterwards, so that the order of pairs decides no `match`. */
const ignored = scratch<Buffer>();

export function ignorePairs(url: MatchedUrl, choice: Choice): void {
  ignored.clear();
  for (let pair = url.firstPair; url.has(pair); pair = pair.next) {
    if (pair.remover || pair.isEmpty) continue;
    if (choice.onlyRules.isEmpty) if (!mayBeNamed(url, GroupField.IgnoredInKey, pair.start, pair.end)) continue;
    const name = scratch<Name>().read(pair.start, pair.end);
    const keyRule = findIgnoringRule(url, choice, name);
    // Only `keepParameters` overrides that owner. A rule's own `keep` is about the link, as with a place in a video.
    if (!keyRule || isKeptInKey(url, name, Owner.RemoveParameters)) continue;
    ignored.pushWord(changetype<usize>(pair));
    ignored.pushWord(keyRule);
  }
  for (let at = ignored.start; at < ignored.end; at += 2 * WORD) {
    dropPair(url, choice, changetype<Pair>(read(at, 0)), read(at, 1));
  }
}

export function dropAllPairs(url: Url, choice: Choice): void {
  for (let pair = url.firstPair; url.has(pair); pair = pair.next) {
    if (!pair.remover) dropPair(url, choice, pair, choice.rewriter);
  }
}
