// Trackers in the path.
import { reportChange } from "../explain";
import { ActionFlag, ChangeKind, PatternField, RuleField, Verdict } from "../layout";
import { scratch } from "../memory";
import { countOf, holdsWord, itemOf, read } from "../tables/record";
import { Buffer } from "../text/buffer";
import { byteAt, Char } from "../text/chars";
import { hasBackslashOrDotSegment } from "../text/path";
import { find, findAny, findControl } from "../text/scan";
import { Span } from "../text/span";
import { matchesGlobs } from "./globs";
import { MatchedUrl } from "./matched-url";
import { applyPattern } from "./patterns";
import { ActionRules, isPathProtectedFrom, ruleApplies } from "./scope";

const path = scratch<Buffer>();
const segments = scratch<Buffer>();

/**
 * The path after every rewrite that applies, each on the last one's output; null where none changed it. `applied` lists
 * the rules that have changed it. Each does so once, since a second time could cut as much again.
 */
export function rewritePath(url: MatchedUrl, applied: Buffer): Span | null {
  if (url.hasUnresolvedPath) return null;
  const earlier = applied.length;
  path.set(url.pathStart, url.queryStart);
  const rules = scratch<ActionRules>().begin(url, ActionFlag.Rewrite);
  for (let rule = rules.next(Verdict.No); rule; rule = rules.next(Verdict.No)) {
    if (holdsWord(applied.start, applied.start + earlier, rule)) continue;
    if (ruleApplies(url, rule) === Verdict.Yes && rewriteBy(url, rule, path)) applied.pushWord(rule);
  }
  return applied.length > earlier ? path : null;
}

function rewriteBy(url: MatchedUrl, rule: usize, path: Buffer): bool {
  let hasChanged = false;
  const rewrites = read(rule, RuleField.Rewrites);
  for (let index = 0; index < countOf(rewrites); index++) {
    const next = rewritten(url, itemOf(rewrites, index), path);
    if (!next || next.equals(path.start, path.end) || isPathProtectedFrom(url, read(rule, RuleField.Owner))) continue;
    reportChange(ChangeKind.Rewrite, read(rule, RuleField.Number), path.start, path.end, next.start, next.end);
    path.set(next.start, next.end);
    hasChanged = true;
  }
  return hasChanged;
}

function rewritten(url: MatchedUrl, pattern: usize, path: Span): Span | null {
  if (!read(pattern, PatternField.Regex)) return withoutSegments(pattern, path);
  const text = applyPattern(url, pattern, path.start, path.end);
  return text && isPath(text) ? text : null;
}

/** A rewrite must not move bytes into the host, the query or the fragment, nor leave a path to be resolved. */
function isPath(text: Span): bool {
  if (!text.isEmpty && byteAt(text.start) !== <u32>Char.Slash) return false;
  return (
    !hasBackslashOrDotSegment(text.start, text.end) &&
    findControl(text.start, text.end) === text.end &&
    findAny(Char.Question, Char.Hash, Char.Hash, text.start, text.end) === text.end
  );
}

function withoutSegments(pattern: usize, path: Span): Span {
  segments.clear();
  for (let slash = path.start; slash < path.end; ) {
    const next = find(Char.Slash, slash + 1, path.end);
    if (!matchesGlobs(pattern, slash + 1, next)) segments.append(slash, next);
    slash = next;
  }
  if (segments.isEmpty && !path.isEmpty) segments.push(Char.Slash);
  return segments;
}
