// Globs run here. A regular expression goes to the host, once its glob has matched and while the budget lasts.
import { askToApplyRegex } from "../host";
import { regexMatches } from "../imports";
import { PatternField, Verdict, WarningFlag } from "../layout";
import { countOf, itemOf, read, textEnd, textLength, textStart } from "../tables/record";
import { classAt } from "../text/chars";
import { foldedBytes } from "../text/hash";
import { equalIgnoringCase, findText } from "../text/scan";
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
function standsAt(literal: usize, at: usize, end: usize): bool {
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

export function matchesGlobs(pattern: usize, start: usize, end: usize): bool {
  if (end - start < read(pattern, PatternField.ShortestMatch)) return false;
  const globs = read(pattern, PatternField.Globs);
  for (let index = 0; index < countOf(globs); index++) {
    const glob = itemOf(globs, index);
    const literal = itemOf(glob, 0);
    // One comparison without a branch rules out nearly every glob that starts with text.
    if (foldedBytes(start, textLength(literal)) !== foldedBytes(textStart(literal), textLength(literal))) continue;
    if (standsAt(literal, start, end) && matchAfterFirstLiteral(glob, start, end, true)) return true;
  }
  return false;
}

export function testPattern(url: MatchedUrl, pattern: usize, start: usize, end: usize): Verdict {
  if (!matchesGlobs(pattern, start, end)) return Verdict.No;
  const regex = read(pattern, PatternField.Regex);
  if (!regex) return Verdict.Yes;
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
