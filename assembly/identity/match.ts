// Whether a key rule applies to the URL.
import { EntryField, KeyRuleField, KeyRuleFlag, MatchField, RuleField, TableField, Verdict } from "../layout";
import { firstPair, isPair, Pair, url } from "../parse/url";
import { isSwitchedOff } from "../policy";
import { countOf, fieldAddress, itemOf, read, write } from "../record";
import { Name } from "../rules/names";
import { ruleApplies, stamp } from "../rules/scope";
import { fitsEntry } from "../table";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { needsRecoding, replaceByte } from "../text/percent";
import { find } from "../text/scan";
import { Span } from "../text/span";
import { removeDotSegments, trailingSlashesStart } from "../write/segments";
import { namesArticle } from "./article";
import { drawOutline, fitsOutline } from "./outline";
import { matchesTemplate } from "./template";
import { appendUnified, Escapes } from "./unify";

/** What templates see: the path with its escapes unified, its dots resolved and no slash at its end. */
const path = changetype<Span>(memory.data(<i32>offsetof<Span>(), 8));
const editedPath = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
/** The values and the fragment that the latest match had to normalize. Its captures point into them. */
const editedTexts = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
const spaced = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
/** Apart from `name`, since a rule is judged while a pair is. */
const pairName = changetype<Name>(memory.data(<i32>offsetof<Name>(), 8));
pairName.decoded = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

let articleStamp: u64 = 0;
let isArticle = false;

export function flagsOf(keyRule: usize): i32 {
  return <i32>read(keyRule, KeyRuleField.Flags);
}

export function numberOf(keyRule: usize): u32 {
  return <u32>read(read(keyRule, KeyRuleField.Rule), RuleField.Number);
}

/** To be called for each URL before any rule is judged. */
export function readPath(): void {
  path.point(url.pathStart, trailingSlashesStart(url.pathStart, url.queryStart));
  url.hasPlainPath = drawOutline(path.start, path.end);
  if (url.hasPlainPath) return;
  editedPath.clear();
  appendUnified(editedPath, url.pathStart, url.queryStart, Escapes.InPath);
  removeDotSegments(editedPath);
  path.point(editedPath.start, trailingSlashesStart(editedPath.start, editedPath.end));
  drawOutline(path.start, path.end);
}

function pathNamesArticle(): bool {
  if (articleStamp === stamp) return isArticle;
  articleStamp = stamp;
  isArticle = namesArticle(path.start, path.end);
  return isArticle;
}

function matchesNormalized(template: usize, start: usize, end: usize, isValue: bool): bool {
  if (!needsRecoding(start, end)) return matchesTemplate(template, start, end);
  const offset = editedTexts.length;
  appendUnified(editedTexts, start, end, isValue ? Escapes.InValue : Escapes.InPath);
  return matchesTemplate(template, editedTexts.start + offset, editedTexts.end);
}

/** A `+` is read as the space that it stands for. `valueStart` is past `end` where the pair has no value. */
export function matchesValue(template: usize, valueStart: usize, end: usize): bool {
  const start = min(valueStart, end);
  if (find(Char.Plus, start, end) === end) return matchesNormalized(template, start, end, true);
  spaced.set(start, end);
  replaceByte(spaced, Char.Plus, Char.Space);
  return matchesNormalized(template, spaced.start, spaced.end, true);
}

export function forgetTexts(): void {
  editedTexts.clear();
}

/** The next surviving pair with the entry's name, from `first` on; past the last pair where there is none. */
export function findPair(entry: usize, first: Pair): Pair {
  let pair = first;
  for (; isPair(pair); pair = pair.next) {
    if (pair.remover) continue;
    pairName.read(pair.start, pair.end);
    if (fitsEntry(entry, pairName.start, pairName.length)) break;
  }
  return pair;
}

/** Servers differ on which of two pairs counts, so a name that stands twice does not match. */
function matchesPair(entry: usize): bool {
  const pair = findPair(entry, firstPair());
  if (!isPair(pair)) return false;
  const valueStart = pairName.valueStart;
  return !isPair(findPair(entry, pair.next)) && matchesValue(read(entry, EntryField.Pattern), valueStart, pair.end);
}

export function pairEntriesOf(match: usize): usize {
  return read(read(match, MatchField.Pairs), TableField.Entries);
}

function matchesRest(match: usize): bool {
  forgetTexts();
  const fragment = read(match, MatchField.Fragment);
  if (
    fragment &&
    (url.fragmentStart === url.end || !matchesNormalized(fragment, url.fragmentStart + 1, url.end, false))
  )
    return false;
  const entries = pairEntriesOf(match);
  for (let index = 0; index < countOf(entries); index++) if (!matchesPair(itemOf(entries, index))) return false;
  return true;
}

function findMatch(matches: usize): usize {
  for (let index = 0; index < countOf(matches); index++) {
    const match = itemOf(matches, index);
    if (!fitsOutline(fieldAddress(match, MatchField.Outline))) continue;
    const template = read(match, MatchField.Path);
    if (template && !matchesTemplate(template, path.start, path.end)) continue;
    if (matchesRest(match)) return match;
  }
  return 0;
}

/** Stands for the match of a rule that has none. It reads as a record of zeros. */
const NO_MATCH_NEEDED: usize = 4;

@inline
export function mayApply(keyRule: usize): bool {
  return fitsOutline(fieldAddress(keyRule, KeyRuleField.Outline));
}

/** The match by which the rule applies, with its captures noted, or 0. */
export function judgeKeyRule(keyRule: usize): usize {
  const matches = read(keyRule, KeyRuleField.Matches);
  const rule = read(keyRule, KeyRuleField.Rule);
  let match = isSwitchedOff(read(rule, RuleField.Flags)) ? 0 : matches ? findMatch(matches) : NO_MATCH_NEEDED;
  if (match && flagsOf(keyRule) & KeyRuleFlag.NeedsArticle && !pathNamesArticle()) match = 0;
  if (match && ruleApplies(rule) !== Verdict.Yes) match = 0;
  store<u64>(fieldAddress(keyRule, KeyRuleField.Stamp), stamp);
  write(keyRule, KeyRuleField.Holds, match);
  return match;
}

/** As `judgeKeyRule`, from memory where it can. */
export function keyRuleApplies(keyRule: usize): bool {
  const isKnown = load<u64>(fieldAddress(keyRule, KeyRuleField.Stamp)) === stamp;
  return (isKnown ? read(keyRule, KeyRuleField.Holds) : judgeKeyRule(keyRule)) !== 0;
}
