// Globs run here. A regular expression goes to the host, once its glob has matched and while the budget lasts.
import { USES_PATH_CLASSES } from "../features";
import { askToApplyRegex } from "../host";
import { regexMatches } from "../imports";
import { PatternField, Verdict, WarningFlag } from "../layout";
import { countOf, itemOf, read, textEnd, textLength, textStart } from "../tables/record";
import { filterHashOf } from "../tables/table";
import { byteAt, Char, classAt } from "../text/chars";
import { foldedBytes } from "../text/hash";
import { equalIgnoringCase, findText, PAIR_OF_BLOCKS, placesOf } from "../text/scan";
import { Span } from "../text/span";
import { MatchedUrl } from "./matched-url";

const MAX_REGEX_BYTES: usize = 2048;
/** A run costs this plus the square of its length: the worst that the public lists do. */
const REGEX_CALL_COST: usize = 4096;
/** For one URL. */
export const REGEX_BUDGET: usize = 2 * (MAX_REGEX_BYTES * MAX_REGEX_BYTES + REGEX_CALL_COST);

function affordsRegex(url: MatchedUrl, length: usize): bool {
  const cost = length * length + REGEX_CALL_COST;
  if (length > MAX_REGEX_BYTES || cost > url.regexBudget) {
    url.warn(WarningFlag.RuleSkipped);
    return false;
  }
  url.regexBudget -= cost;
  return true;
}

/**
 * Where the glob's match ends, or 0. It covers the whole text, or else as little as it can of the text's start.
 * Taking each literal at its first place is always right, so nothing is tried twice.
 */
export function matchGlob(glob: usize, start: usize, end: usize, isWhole: bool): usize {
  return standsAt(itemOf(glob, 0), start, end) ? matchAfterFirstLiteral(glob, start, end, isWhole) : 0;
}

@inline
export function standsAt(literal: usize, at: usize, end: usize): bool {
  const length = textLength(literal);
  if (!length) return true;
  // Paths start alike, so the last byte tells most.
  if (length > end - at || classAt(at + length - 1) !== classAt(textEnd(literal) - 1)) return false;
  return equalIgnoringCase(at, textStart(literal), length);
}

function matchAfterFirstLiteral(glob: usize, start: usize, end: usize, isWhole: bool): usize {
  const last = countOf(glob) - 1;
  let at = start + textLength(itemOf(glob, 0));
  for (let index = 1; index <= last; index++) {
    const literal = itemOf(glob, index);
    const length = textLength(literal);
    if (isWhole && index === last) return length <= end - at && standsAt(literal, end - length, end) ? end : 0;
    if (!length) continue;
    at = findText(textStart(literal), length, at, end);
    if (at === end) return 0;
    at += length;
  }
  return !isWhole || at === end ? at : 0;
}

/** A bit for the two bytes at `at`, which is the same in either case. */
@inline
function bitOfBytes(at: usize): u64 {
  return (<u64>1) << (<u64>(filterHashOf(at) >> 14));
}

/** The bits of the bytes that follow each slash. */
function segmentStartsIn(start: usize, end: usize): u64 {
  let bits: u64 = 0;
  for (let at = start; at < end; at += PAIR_OF_BLOCKS) {
    for (let slashes = placesOf(Char.Slash, at); slashes; slashes &= slashes - 1) bits |= bitOfBytes(at + ctz(slashes) + 1);
  }
  return bits;
}

/** Nearly every glob is ruled out by its first bytes, or else, if it starts with a star and a slash, by how the text's segments start. */
export function matchesGlobs(pattern: usize, start: usize, end: usize): bool {
  if (end - start < read(pattern, PatternField.ShortestMatch)) return false;
  const globs = read(pattern, PatternField.Globs);
  let segmentStarts: u64 = 0;
  for (let index = 0; index < countOf(globs); index++) {
    const glob = itemOf(globs, index);
    const first = itemOf(glob, 0);
    if (first) {
      if (foldedBytes(start, textLength(first)) !== foldedBytes(textStart(first), textLength(first))) continue;
      if (!standsAt(first, start, end)) continue;
    } else if (USES_PATH_CLASSES && countOf(glob) > 1) {
      const second = itemOf(glob, 1);
      if (textLength(second) > 2 && byteAt(textStart(second)) === <u32>Char.Slash) {
        if (!segmentStarts) segmentStarts = segmentStartsIn(start, end) | 1;
        if (!(segmentStarts & bitOfBytes(textStart(second) + 1))) continue;
      }
    }
    if (matchAfterFirstLiteral(glob, start, end, true)) return true;
  }
  return false;
}

@inline
export function testPattern(url: MatchedUrl, pattern: usize, start: usize, end: usize): Verdict {
  if (!matchesGlobs(pattern, start, end)) return Verdict.No;
  const regex = read(pattern, PatternField.Regex);
  return regex ? testRegex(url, regex, start, end) : Verdict.Yes;
}

function testRegex(url: MatchedUrl, regex: u32, start: usize, end: usize): Verdict {
  return affordsRegex(url, end - start) ? warnIfUnknown(url, regexMatches(regex, start, end)) : Verdict.Unknown;
}

function warnIfUnknown(url: MatchedUrl, verdict: Verdict): Verdict {
  if (verdict === Verdict.Unknown) url.warn(WarningFlag.RuleSkipped);
  return verdict;
}

/** The text that a rewrite's or an unwrap's pattern makes, or null. */
export function applyPattern(url: MatchedUrl, pattern: usize, start: usize, end: usize): Span | null {
  if (!matchesGlobs(pattern, start, end) || !affordsRegex(url, end - start)) return null;
  const answer = askToApplyRegex(read(pattern, PatternField.Regex), start, end);
  return warnIfUnknown(url, answer.verdict) === Verdict.Yes ? answer : null;
}
