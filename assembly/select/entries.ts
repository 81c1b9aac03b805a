// The tests of a table's entry on a pair, beyond its key.
import { EntryField, EntryFlag, Verdict } from "../layout";
import { scratch } from "../memory";
import { Name } from "../parse/name";
import { holdsLink } from "../parse/recognize";
import { read, textLength } from "../tables/record";
import { firstEntry, nextEntry } from "../tables/table";
import { skipSet } from "../text/scan";
import { MatchedUrl } from "./matched-url";
import { testPattern } from "./patterns";

/** For an entry that the name fits: the tests that need no pattern. */
@inline
export function passesTests(entry: usize, name: Name): bool {
  const flags = read(entry, EntryField.Flags);
  if (flags & EntryFlag.OnlyWithValue && !name.hasValue) return false;
  if (flags & EntryFlag.OnlyLabels && name.hasValue && holdsLink(name.valueStart, name.pairEnd)) return false;
  const tailSet = read(entry, EntryField.TailSet);
  const tail = name.start + textLength(read(entry, EntryField.Key));
  return !tailSet || skipSet(tailSet, tail, name.end) === name.end;
}

@inline
export function testEntryPattern(url: MatchedUrl, entry: usize, name: Name): Verdict {
  const pattern = read(entry, EntryField.Pattern);
  if (!pattern) return Verdict.Yes;
  if (read(entry, EntryField.Flags) & EntryFlag.TestsPair)
    return testPattern(url, pattern, name.pairStart, name.pairEnd);
  return testPattern(url, pattern, name.start, name.end);
}

/** Whether a table whose entries lead to no rule has the name of the pair [start, end). */
export function hasName(url: MatchedUrl, table: usize, start: usize, end: usize): Verdict {
  const name = scratch<Name>().read(start, end);
  let verdict = Verdict.No;
  let entry = firstEntry(table, name.start, name.length);
  for (; entry && verdict !== Verdict.Yes; entry = nextEntry(table, name.start, name.length, entry)) {
    if (passesTests(entry, name)) verdict = max(verdict, testEntryPattern(url, entry, name));
  }
  return verdict;
}
