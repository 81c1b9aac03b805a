// Whether a key rule applies to the URL.
import { EntryField, KeyRuleField, KeyRuleFlag, MatchField, RuleField, TableField, Verdict } from "../layout";
import { scratch } from "../memory";
import { Name } from "../parse/name";
import { Pair, Url } from "../parse/url";
import { MatchedUrl } from "../select/matched-url";
import { ruleApplies } from "../select/scope";
import { isSwitchedOff } from "../tables/policy";
import { countOf, fieldAddress, itemOf, read, write } from "../tables/record";
import { fitsEntry, nextEntry } from "../tables/table";
import { Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { Outline } from "../text/outline";
import { needsRecoding, replaceByte } from "../text/percent";
import { find } from "../text/scan";
import { Span } from "../text/span";
import { appendUnified, Escapes } from "../text/unify";
import { isArticle, keyPathOf } from "./path";
import { MATCHER_SIZE, Matcher } from "./template";

/** How a key rule applies. */
@unmanaged
export class Match {
  /** The `MatchField` record that fits. */
  record: usize;
  /** Has what the templates captured. */
  captures: Matcher;
  /** A row of the pairs that it names. */
  pairs: Buffer;
}

const matcher = changetype<Matcher>(memory.data(MATCHER_SIZE, 8));
const namedPairs = scratch<Buffer>();
/** The values and the fragment that a match had to unify. Its captures point into them. */
const unified = scratch<Buffer>();
const spaced = scratch<Buffer>();

export function flagsOf(keyRule: usize): i32 {
  return <i32>read(keyRule, KeyRuleField.Flags);
}

export function numberOf(keyRule: usize): u32 {
  return <u32>read(read(keyRule, KeyRuleField.Rule), RuleField.Number);
}

/** The text as templates see it. */
@inline
function unify(url: Url, start: usize, end: usize, place: Escapes): Span {
  return url.isPlainUntil(url.end) ? scratch<Span>().point(start, end) : unifyEscapes(start, end, place);
}

function unifyEscapes(start: usize, end: usize, place: Escapes): Span {
  const text = scratch<Span>();
  if (!needsRecoding(start, end)) return text.point(start, end);
  const offset = unified.length;
  appendUnified(unified, start, end, place);
  return text.point(unified.start + offset, unified.end);
}

/** A `+` is read as the space that it stands for. */
function unifyValue(url: Url, name: Name): Span {
  const start = min(name.valueStart, name.pairEnd);
  const end = name.pairEnd;
  if (find(Char.Plus, start, end) === end) return unify(url, start, end, Escapes.InValue);
  spaced.set(start, end);
  replaceByte(spaced, Char.Plus, Char.Space);
  return unifyEscapes(spaced.start, spaced.end, Escapes.InValue);
}

function fits(url: Url, template: usize, text: Span): bool {
  return matcher.matches(url, template, text.start, text.end);
}

/** The first entry from `first` on that the name fits, and whose template, if it has one, fits the value; or 0. */
export function findByValue(url: Url, table: usize, name: Name, first: usize): usize {
  let value: Span | null = null;
  unified.clear();
  for (let entry = first; entry; entry = nextEntry(table, name.start, name.length, entry)) {
    const template = read(entry, EntryField.Pattern);
    if (!template) return entry;
    if (!value) value = unifyValue(url, name);
    if (fits(url, template, value)) return entry;
  }
  return 0;
}

/** Servers differ on which of two pairs counts, so a name that stands twice does not match. */
function matchesPair(url: Url, entry: usize): bool {
  const name = scratch<Name>();
  let found: Pair | null = null;
  for (let pair = url.firstPair; url.has(pair); pair = pair.next) {
    if (pair.remover || !fitsEntry(entry, name.read(pair.start, pair.end).start, name.length)) continue;
    if (found) return false;
    found = pair;
  }
  if (!found) return false;
  namedPairs.pushWord(changetype<usize>(found));
  return fits(url, read(entry, EntryField.Pattern), unifyValue(url, name.read(found.start, found.end)));
}

function matchesRest(url: Url, record: usize): bool {
  unified.clear();
  const fragment = read(record, MatchField.Fragment);
  if (fragment) {
    if (url.fragmentStart === url.end) return false;
    if (!fits(url, fragment, unify(url, url.fragmentStart + 1, url.end, Escapes.InPath))) return false;
  }
  const entries = read(read(record, MatchField.Pairs), TableField.Entries);
  for (let index = 0; index < countOf(entries); index++) if (!matchesPair(url, itemOf(entries, index))) return false;
  return true;
}

/** Whether the templates of a `MatchField` record fit. */
export function fitsMatch(url: Url, path: Span, record: usize): Match | null {
  const template = read(record, MatchField.Path);
  if (template) if (!matcher.matches(url, template, path.start, path.end)) return null;
  namedPairs.clear();
  if (read(record, MatchField.Fragment) | read(record, MatchField.Pairs)) if (!matchesRest(url, record)) return null;
  const match = scratch<Match>();
  match.record = record;
  match.captures = matcher;
  match.pairs = namedPairs;
  return match;
}

/** For a rule that has a match that fits: whether it applies. The answer is remembered. */
export function confirmKeyRule(url: MatchedUrl, path: Outline, keyRule: usize): bool {
  const isMisplaced = flagsOf(keyRule) & KeyRuleFlag.NeedsArticle && !isArticle(url, path);
  return remember(url, keyRule, !isMisplaced && ruleApplies(url, read(keyRule, KeyRuleField.Rule)) === Verdict.Yes);
}

function remember(url: MatchedUrl, keyRule: usize, applies: bool): bool {
  store<u64>(fieldAddress(keyRule, KeyRuleField.Stamp), url.stamp);
  write(keyRule, KeyRuleField.Holds, <usize>applies);
  return applies;
}

export function keyRuleApplies(url: MatchedUrl, keyRule: usize): bool {
  if (load<u64>(fieldAddress(keyRule, KeyRuleField.Stamp)) === url.stamp) return read(keyRule, KeyRuleField.Holds) !== 0;
  if (isSwitchedOff(flagsOf(keyRule))) return false;
  const path = keyPathOf(url);
  const records = read(keyRule, KeyRuleField.Matches);
  for (let index = 0; index < countOf(records); index++) {
    if (fitsMatch(url, path, itemOf(records, index))) return confirmKeyRule(url, path, keyRule);
  }
  return remember(url, keyRule, false);
}
