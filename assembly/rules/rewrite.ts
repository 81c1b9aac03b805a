import { reportChange } from "../explain";
import { ActionFlag, ChangeKind, PatternField, RuleField, Verdict } from "../layout";
import { url } from "../parse/url";
import { countOf, holdsWord, itemOf, read } from "../record";
import { BUFFER_SIZE, Buffer, reply } from "../text/buffer";
import { byteAt, Char } from "../text/chars";
import { compare, find, findAny, findControl } from "../text/scan";
import { Span } from "../text/span";
import { needsResolving } from "../write/segments";
import { applyPattern, matchesGlobs } from "./patterns";
import { ActionWalk, isPathProtectedFrom, ruleApplies, WALK_SIZE } from "./scope";

export const editedPath = changetype<Span>(memory.data(<i32>offsetof<Span>(), 8));
const latest = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
const walk = changetype<ActionWalk>(memory.data(WALK_SIZE, 8));

/** The rules that have changed this URL's path. Each does so once, since a second time could cut as much again. */
const spent = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

export function forgetRewrites(): void {
  spent.clear();
}

/** Runs every rewrite that applies on `editedPath`, each on the last one's output. False where none changed it. */
export function rewritePath(): bool {
  if (url.hasUnresolvedPath) return false;
  const spentBefore = spent.length;
  walk.begin(ActionFlag.Rewrite);
  for (let rule = walk.nextUntested(); rule; rule = walk.nextUntested()) {
    if (holdsWord(spent.start, spent.start + spentBefore, rule)) continue;
    if (ruleApplies(rule) === Verdict.Yes && rewriteBy(rule)) spent.pushWord(rule);
  }
  return spent.length > spentBefore;
}

function rewriteBy(rule: usize): bool {
  let hasChanged = false;
  const rewrites = read(rule, RuleField.Rewrites);
  for (let index = 0; index < countOf(rewrites); index++) {
    if (!rewriteIntoReply(itemOf(rewrites, index)) || isPathProtectedFrom(read(rule, RuleField.Owner))) continue;
    const number = read(rule, RuleField.Number);
    reportChange(ChangeKind.Rewrite, number, editedPath.start, editedPath.end, reply.start, reply.end);
    latest.set(reply.start, reply.end);
    editedPath.point(latest.start, latest.end);
    hasChanged = true;
  }
  return hasChanged;
}

function rewriteIntoReply(pattern: usize): bool {
  if (!read(pattern, PatternField.Regex)) removeSegments(pattern);
  else if (!applyPattern(pattern, editedPath.start, editedPath.end) || !isPath(reply)) return false;
  return compare(reply.start, reply.length, editedPath.start, editedPath.length) !== 0;
}

/** A rewrite must not move bytes into the host, the query or the fragment, nor leave a path to be resolved. */
function isPath(text: Span): bool {
  if (!text.isEmpty && byteAt(text.start) !== <u32>Char.Slash) return false;
  return (
    !needsResolving(text.start, text.end) &&
    findControl(text.start, text.end) === text.end &&
    findAny(Char.Question, Char.Hash, Char.Hash, text.start, text.end) === text.end
  );
}

function removeSegments(pattern: usize): void {
  const end = editedPath.end;
  reply.clear();
  for (let slash = editedPath.start; slash < end; ) {
    const next = find(Char.Slash, slash + 1, end);
    if (!matchesGlobs(pattern, slash + 1, next)) reply.append(slash, next);
    slash = next;
  }
  if (reply.isEmpty && !editedPath.isEmpty) reply.push(Char.Slash);
}
