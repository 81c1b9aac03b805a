// A pattern's regular expression goes to the host, once one of its globs has matched and while the budget lasts.
import { askToApplyRegex } from "../host";
import { regexMatches } from "../imports";
import { PatternField, Verdict, WarningFlag } from "../layout";
import { read } from "../tables/record";
import { Span } from "../text/span";
import { matchesGlobs } from "./globs";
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
