// Finds the rules that remove or keep a pair, by its name.
import { USES_NAME_FILTERS } from "../features";
import { ActionFlag, EntryField, EntryFlag, GroupField, Owner, PolicyField, Verdict, WORD } from "../layout";
import { Name } from "../parse/name";
import { isSwitchedOff, setting } from "../tables/policy";
import { read } from "../tables/record";
import { allowsLength, filterHashOf, firstEntry, mayHold, nextEntry } from "../tables/table";
import { byteAt, Char } from "../text/chars";
import { nameStopIn } from "../text/scan";
import { passesTests, testEntryPattern } from "./entries";
import { groupAt, lengthsInGroups } from "./groups";
import { MatchedUrl } from "./matched-url";
import { isOverridden, isRuledOut, ruleApplies } from "./scope";

/** False for most pairs whose name is not in that table of the URL's groups. */
@inline
export function mayBeNamed(url: MatchedUrl, table: GroupField, start: usize, end: usize): bool {
  const length = min(nameStopIn(start), end - start);
  const isLongOrEscaped = (byteAt(start + length) !== <u32>Char.Equals) & (start + length < end);
  const lengths = lengthsInGroups(url, table, filterHashOf(start));
  return (allowsLength(lengths, length) | isLongOrEscaped) !== 0;
}

/** For an entry that the name fits. */
@inline
export function testEntry(url: MatchedUrl, entry: usize, name: Name): Verdict {
  const flags = read(entry, EntryField.Flags);
  if (isSwitchedOff(flags)) return Verdict.No;
  return flags & (EntryFlag.HasTests | EntryFlag.IsScoped) ? runTests(url, entry, name) : Verdict.Yes;
}

/** From the cheapest. */
function runTests(url: MatchedUrl, entry: usize, name: Name): Verdict {
  if (!passesTests(entry, name)) return Verdict.No;
  const verdict = ruleApplies(url, read(entry, EntryField.Value));
  return verdict ? min(verdict, testEntryPattern(url, entry, name)) : verdict;
}

@inline
export function isSignature(name: Name): bool {
  return firstEntry(setting(PolicyField.Signatures), name.start, name.length) !== 0 && name.hasValue;
}

/** A keep that could not be tested holds: the link is left alone. */
@inline
export function isKeptFrom(url: MatchedUrl, name: Name, owner: u32): bool {
  const lengths = lengthsInGroups(url, GroupField.Keeps, filterHashOf(name.start));
  return (allowsLength(lengths, name.length) | url.can(ActionFlag.KeepAll)) !== 0 && hasKeep(url, name, owner);
}

export function hasKeep(url: MatchedUrl, name: Name, owner: u32): bool {
  if (url.can(ActionFlag.KeepAll) && isOverridden(url, ActionFlag.KeepAll, owner)) return true;
  for (let at = url.groupsStart; at < url.groupsEnd; at += WORD) {
    const table = read(groupAt(at), GroupField.Keeps);
    let entry = firstEntry(table, name.start, name.length);
    for (; entry; entry = nextEntry(table, name.start, name.length, entry)) {
      if ((read(entry, EntryField.Owner) & owner) === owner && testEntry(url, entry, name)) return true;
    }
  }
  return false;
}

/** Whether the pair may not be unwrapped by a rule of this owner, or with 0 automatically. */
export function isProtectedFrom(url: MatchedUrl, name: Name, owner: u32): bool {
  return isKeptFrom(url, name, owner | Owner.Unwrapping);
}

/**
 * The entry to go on behind: this one, or the last of those after it that have its key and a rule that is ruled out.
 * Public lists have many rules that remove `*` from a few URLs, and every pair meets them all.
 */
@inline
function skipRuledOut(url: MatchedUrl, entry: usize): usize {
  if (!USES_NAME_FILTERS) return entry;
  const key = read(entry, EntryField.Key);
  for (let next = read(entry, EntryField.Next); next; next = read(next, EntryField.Next)) {
    if (read(next, EntryField.Key) !== key || !isRuledOut(url, read(next, EntryField.Value))) break;
    entry = next;
  }
  return entry;
}

/**
 * The rule that removes the pair and that no keep overrides, or 0. It looks in one table of each group from `first` on.
 * `needsKey` leaves out the entries that spell no name out, such as `*`. In the first table it goes on behind `tried`.
 */
export function findRemover(
  url: MatchedUrl,
  name: Name,
  removals: GroupField,
  first: usize,
  needsKey: bool,
  tried: usize = 0,
): usize {
  let overridden: u32 = 0;
  for (let at = first; at < url.groupsEnd; at += WORD) {
    const table = read(groupAt(at), removals);
    let entry = tried;
    tried = 0;
    if (!mayHold(table, name.start, name.length)) continue;
    while ((entry = nextEntry(table, name.start, name.length, skipRuledOut(url, entry)))) {
      const owner = read(entry, EntryField.Owner);
      if (owner & overridden || (needsKey && !read(entry, EntryField.Key))) continue;
      if (testEntry(url, entry, name) !== Verdict.Yes) continue;
      if (!isKeptFrom(url, name, owner)) return read(entry, EntryField.Value);
      overridden |= owner;
    }
  }
  return 0;
}
